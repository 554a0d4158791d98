import { readDrawing, type Drawing } from '../../formats/text/drawing.ts';
import {
  readPuzzle,
  writeCell,
  writePosition,
  type Edge,
  type Position,
} from '../../formats/text/json.ts';
import { GENRES } from '../../genres/registry.ts';
import { writeEdges, type Puzzle } from './puzzle.ts';

export interface Violation {
  /** A stable name, such as `loose-end`. */
  readonly rule: string;
  readonly message: string;
  /** Where it is broken. Only Slitherlink has dots. */
  readonly cells: Position[];
  readonly dots: Position[];
  readonly edges: Edge[];
}

export interface CheckResult {
  readonly solved: boolean;
  readonly violations: Violation[];
}

/** Judges a drawing by the rules alone, so that any solution of a puzzle is accepted. */
export function check(puzzle: Puzzle, drawing: Drawing | null): CheckResult {
  const board = readPuzzle(puzzle, GENRES);
  const violations = board.genre
    .check(board, readDrawing(board, drawing === null ? [] : drawing).marks)
    .map(({ rule, message, cells = [], vertices = [], edges = [] }) => ({
      rule,
      message,
      cells: cells.map((cell) => writeCell(board, cell)),
      dots: vertices.map((vertex) => writePosition(board, vertex)),
      edges: writeEdges(board, edges),
    }));
  return { solved: violations.length === 0, violations };
}
