import type {
  Position,
  Puzzle as PuzzleJson,
  TiledPuzzle as TiledJson,
} from '../../formats/text/json.ts';
import type { GenreName } from '../../genres/registry.ts';

export interface Puzzle extends PuzzleJson {
  readonly genre: GenreName;
}

export interface TiledPuzzle extends TiledJson {
  readonly genre: GenreName;
}

export type AnyPuzzle = Puzzle | TiledPuzzle;

/** The type of a puzzle's positions. The first test keeps `any`, as `JSON.parse` gives it, on squares. */
export type PositionIn<Given extends AnyPuzzle> = [Given] extends [Puzzle]
  ? Position
  : Given extends Puzzle
    ? Position
    : number;
