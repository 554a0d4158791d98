export { ThroughlineError, type ErrorCode } from './core/errors.ts';
export type { Level, Symmetry, Verdict } from './core/genre.ts';
export type { Drawing } from './formats/text/drawing.ts';
export type { Edge, Path, Position } from './formats/text/json.ts';
export type { Format } from './formats/text/write.ts';
export type { GenreName as Genre } from './genres/registry.ts';
export { check, type CheckResult, type Violation } from './frontends/library/check.ts';
export { count, type CountResult } from './frontends/library/count.ts';
export { explain, type ExplainedStep, type Explanation } from './frontends/library/explain.ts';
export { format, type FormatOptions } from './frontends/library/format.ts';
export { generate, type GenerateOptions, type Tiling } from './frontends/library/generate.ts';
export { hint, type Hint } from './frontends/library/hint.ts';
export type { Progress, WorkOptions } from './frontends/library/budget.ts';
export {
  parse,
  parseAll,
  type ParsedPuzzle,
  type ParsedTiledPuzzle,
  type ParseOptions,
} from './frontends/library/parse.ts';
export type { Puzzle, TiledPuzzle } from './frontends/library/puzzle.ts';
export { solve, type SolveResult } from './frontends/library/solve.ts';
