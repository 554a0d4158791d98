import { layoutOfTiling, SHORTEST_TILED_SIDE } from '../grid/tilings/boards.ts';
import type { TilingName } from '../grid/tilings/names.ts';
import { tiledBoard } from './board.ts';
import { readDiagram, type Diagram } from './diagram.ts';
import type { Board, Genre } from './genre.ts';
import { emptyMarks, type Marks } from './marks.ts';
import { withConclusions } from './step.ts';

interface Edges {
  readonly lines?: readonly number[];
  readonly crosses?: readonly number[];
}

/** Text cannot draw a tiling, so this is a diagram by the numbers of the cells, edges and dots of the tiling's smallest board. */
export interface TiledPicture extends Edges {
  readonly tiling: TilingName;
  /** By cell. */
  readonly clues?: Readonly<Record<number, number>>;
  readonly deduced: Edges;
  readonly spots?: readonly number[];
}

export function readExample(
  genre: Genre,
  picture: readonly string[] | TiledPicture,
): Omit<Diagram, 'board'> & { readonly board: Board } {
  if (!('tiling' in picture)) return readDiagram(genre, picture);
  const { tiling, clues = {}, deduced, spots = [] } = picture;
  const size = { width: SHORTEST_TILED_SIDE, height: SHORTEST_TILED_SIDE };
  const board = tiledBoard(genre, layoutOfTiling(tiling, size));
  for (const [cell, clue] of Object.entries(clues)) board.clues[Number(cell)] = clue;
  const marksOf = ({ lines = [], crosses = [] }: Edges): Marks =>
    withConclusions(emptyMarks(board.graph), { lines, crosses });
  return { board, marks: marksOf(picture), deduced: marksOf(deduced), spots };
}
