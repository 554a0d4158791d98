import * as v from 'valibot';
import type { Board } from '../../core/board.ts';
import { CROSS, edgesMarked, LINE, marksWithLines, type Marks } from '../../core/marks.ts';
import { readEdge, writeEdge, type Edge, type Position } from './json.ts';
import { refuse } from './reading.ts';

/** What is on a board: paths as `solve` gives them, or loose lines and crosses as `hint` gives them. */
export type Drawing =
  | readonly (readonly Position[])[]
  | { readonly lines?: readonly Edge[]; readonly crosses?: readonly Edge[] };

const whole = v.pipe(v.number(), v.integer());
const edges = v.optional(v.array(v.strictTuple([whole, whole, whole, whole])), []);
const pathsSchema = v.array(v.array(v.strictTuple([whole, whole])));
const marksSchema = v.object({ lines: edges, crosses: edges });

const SHAPE =
  'a drawing must be a list of paths, each a list of [row, column]; or { lines, crosses }, each a list of edges';

/** A drawing's edges as it gives them, whether or not any board has them. */
export function edgesIn(drawing: unknown): { lines: Edge[]; crosses: Edge[] } {
  const parsed = v.safeParse(Array.isArray(drawing) ? pathsSchema : marksSchema, drawing, {
    abortEarly: true,
  });
  if (!parsed.success) refuse(SHAPE);
  const { output } = parsed;
  const fields = Array.isArray(output) ? [] : Object.keys(drawing as object);
  if (fields.includes('paths')) refuse(`${SHAPE}; pass the paths themselves`);
  if (fields.length > 0 && !fields.includes('lines') && !fields.includes('crosses')) refuse(SHAPE);
  return Array.isArray(output)
    ? {
        lines: output.flatMap((path) =>
          path.slice(1).map((to, index): Edge => [...path[index], ...to]),
        ),
        crosses: [],
      }
    : output;
}

/** The marks, and their edges in the order given. */
export function readDrawing(board: Board, drawing: unknown): { marks: Marks; order: number[] } {
  const given = edgesIn(drawing);
  const lines = given.lines.map((edge) => readEdge(board, edge, 'line'));
  const marks = marksWithLines(board.graph, lines);
  const crosses = given.crosses.map((each) => {
    const edge = readEdge(board, each, 'cross');
    if (marks[edge] === LINE) refuse(`the edge [${each.join(', ')}] has both a line and a cross`);
    marks[edge] = CROSS;
    return edge;
  });
  return { marks, order: [...crosses, ...lines] };
}

export function writeDrawing(board: Board, marks: Marks): { lines: Edge[]; crosses: Edge[] } {
  const edgesWith = (mark: number): Edge[] =>
    edgesMarked(marks, mark).map((edge) => writeEdge(board, edge));
  return { lines: edgesWith(LINE), crosses: edgesWith(CROSS) };
}
