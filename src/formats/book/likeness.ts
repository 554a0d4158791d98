import { isSquare, type Board, type SquareBoard } from '../../core/board.ts';
import { Random } from '../../core/random.ts';
import { turnedEnds } from '../../core/symmetry.ts';
import { canonicalFormOf } from '../../grid/canonical.ts';
import { swapsSides, turned, TURNS } from '../../grid/turns.ts';
import { boardsIn, type Book } from './book.ts';

/** One text for each way to turn and relabel a board. */
function squareTexts(board: SquareBoard): string[] {
  const { genre, width, height, clues, graph, walls, cover } = board;
  return TURNS.flatMap((turn) => {
    const moved = Array.from(clues);
    clues.forEach((clue, cell) => (moved[turned(turn, width, height, cell)] = clue));
    const movedHoles = graph.holes
      .map((hole) => turned(turn, width, height, hole))
      .toSorted((first, second) => first - second);
    const movedWalls = walls
      .filter((wall) => graph.isOpen(wall))
      .map((wall) => turnedEnds(board, turn, wall).join('-'))
      .toSorted();
    return genre.numbering
      .relabellings(moved)
      .map((each) =>
        [genre.name, cover, swapsSides(turn) ? height : width, each, movedWalls, movedHoles].join(
          ' ',
        ),
      );
  });
}

/** A tiling has other turns than a rectangle's, and a file may list its cells in any order. */
function tiledTexts({ genre, mesh, clues }: Board): string[] {
  const { text, orders } = canonicalFormOf(mesh);
  return orders.map((order) => [genre.name, order.map((cell) => clues[cell]), text].join(' '));
}

function leastText(board: Board): string {
  const texts = isSquare(board) ? squareTexts(board) : tiledTexts(board);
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
