import { asSquare, isSquare, type Board, type SquareBoard } from '../../core/board.ts';
import { Random } from '../../core/random.ts';
import { turnedBoard } from '../../core/turned-board.ts';
import { canonicalFormOf } from '../../grid/canonical.ts';
import { TURNS } from '../../grid/turns.ts';
import { boardsIn, type Book } from './book.ts';

/** One text for each way to turn and relabel a board. */
function squareTexts(original: SquareBoard): string[] {
  return TURNS.flatMap((turn) => {
    const board = asSquare(turnedBoard(original, turn).board);
    const { genre, cover, width, graph } = board;
    const walls = board.walls.filter((wall) => graph.isOpen(wall));
    return genre.numbering
      .relabellings([...board.clues])
      .map((each) =>
        [genre.name, cover, width, each, walls, graph.holes, graph.bridges, graph.warps].join(' '),
      );
  });
}

/** A tiling has other turns than a rectangle's, and a file may list its cells in any order. */
function tiledTexts({ genre, mesh, graph, clues, walls, cover }: Board): string[] {
  const { text, orders } = canonicalFormOf(mesh);
  return orders.flatMap((order) => {
    const placeOf = new Map(order.map((cell, place) => [cell, place]));
    const movedWalls = walls
      .map((wall) =>
        [graph.from[wall], graph.to[wall]]
          .map((cell) => String(placeOf.get(cell)))
          .toSorted()
          .join('-'),
      )
      .toSorted();
    return genre.numbering
      .relabellings(order.map((cell) => clues[cell]))
      .map((each) => [genre.name, cover, each, movedWalls, text].join(' '));
  });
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
