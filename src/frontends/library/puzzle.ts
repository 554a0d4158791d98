import type { Board } from '../../core/board.ts';
import { writeEdge, type Edge, type Puzzle as PuzzleJson } from '../../formats/text/json.ts';
import type { GenreName } from '../../genres/registry.ts';

export interface Puzzle extends PuzzleJson {
  readonly genre: GenreName;
}

export function writeEdges(board: Board, edges: readonly number[]): Edge[] {
  return edges.map((edge) => writeEdge(board, edge));
}
