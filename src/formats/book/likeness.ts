import { BLANK, type Board } from '../../core/board.ts';
import { Random } from '../../core/random.ts';
import { swapsSides, turned, turnedEnds, TURNS } from '../../core/symmetry.ts';
import { boardsIn, type Book } from './book.ts';

/** The ways to write a board's numbers that make no difference to the puzzle. */
function relabellings({ genre }: Board, clues: readonly number[]): (readonly number[])[] {
  const numbers = [...new Set(clues)].filter((clue) => clue !== BLANK);
  const renamed = (rename: (clue: number) => number): number[] =>
    clues.map((clue) => (clue === BLANK ? BLANK : rename(clue)));
  if (genre.numbers === 'names') return [renamed((clue) => numbers.indexOf(clue))];
  return genre.numbers === 'order'
    ? [clues, renamed((clue) => numbers.length + 1 - clue)]
    : [clues];
}

function leastText(board: Board): string {
  const { genre, width, height, clues, lattice, walls, cover } = board;
  const texts = TURNS.flatMap((turn) => {
    const moved = Array.from(clues);
    clues.forEach((clue, cell) => (moved[turned(turn, width, height, cell)] = clue));
    const movedHoles = lattice.holes
      .map((hole) => turned(turn, width, height, hole))
      .toSorted((first, second) => first - second);
    const movedWalls = walls
      .filter((wall) => lattice.isOpen(wall))
      .map((wall) => turnedEnds(board, turn, wall).join('-'))
      .toSorted();
    return relabellings(board, moved).map((each) =>
      [genre.name, cover, swapsSides(turn) ? height : width, each, movedWalls, movedHoles].join(
        ' ',
      ),
    );
  });
  return texts.reduce((least, text) => (text < least ? text : least));
}

const likenesses = new WeakMap<Board, string>();

/** The same text for any two boards that differ only by rotation, reflection, relabelling or reversal. */
export function likenessOf(board: Board): string {
  const likeness = likenesses.get(board) ?? leastText(board);
  likenesses.set(board, likeness);
  return likeness;
}

/** One board for each likeness. */
export function distinctBoards(boards: readonly Board[]): Board[] {
  return [...new Map(boards.map((board) => [likenessOf(board), board])).values()];
}

export function likenessesIn({ sections }: Book): string[] {
  return boardsIn(sections).map(likenessOf);
}

/**
 * Four characters that tell a book from others, and match a set of worksheets with its key. They leave out those that look alike.
 * A key names sheets, so the same puzzles spread over other sheets are another set.
 */
export function codeOf({ design: { worksheet, perPage }, sections }: Book): string {
  const puzzles = boardsIn(sections).map(({ clues, walls }) => `${clues.join()} ${walls.join()}`);
  const random = new Random(
    [...puzzles, ...(worksheet && perPage > 1 ? [perPage] : [])].join('\n'),
  );
  return Array.from({ length: 4 }, () => random.pick('ACDEFHJKLMNPRTUVWXY34679'.split(''))).join(
    '',
  );
}
