export { ThroughlineError, type ErrorCode } from './core/errors.ts';
export type { Level, Symmetry, Verdict } from './core/genre.ts';
export type { Edge, Position, Puzzle } from './formats/json.ts';
export { explain, type ExplainedStep, type Explanation } from './library/explain.ts';
export { generate, type GenerateOptions } from './library/generate.ts';
export { solve, type Solution, type SolveOptions } from './library/solve.ts';
