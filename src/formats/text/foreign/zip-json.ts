// How archives of Zip keep a puzzle: its size, its numbers by position, and its walls as pairs of cells.
import * as v from 'valibot';
import type { Genre } from '../../../core/genre.ts';
import { checkFields } from '../json.ts';
import { boardOfSize, genreNamed, readEdge, refuse, validated, type Reading } from '../reading.ts';
import { placeClue } from './format.ts';

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const pair = v.strictTuple([whole, whole]);
const schema = v.object({
  grid_size: v.union([
    pair,
    v.pipe(
      whole,
      v.transform((side) => [side, side]),
    ),
  ]),
  nodes: v.array(v.object({ row: whole, col: whole, id: whole })),
  walls: v.nullish(
    v.array(v.union([v.strictTuple([pair, pair]), v.strictTuple([whole, whole, whole, whole])])),
    [],
  ),
});

function refuseZip(cause: string): never {
  return refuse(
    `this seems to be a Zip archive’s JSON, but ${cause}; write it as a grid, or as Throughline’s JSON`,
  );
}

export function readZipJson(json: object, genres: readonly Genre[]): Reading {
  checkFields(json);
  const { success, output, issues } = v.safeParse(schema, json);
  if (!success) refuseZip(`its "${String(issues[0].path?.[0].key)}" is not in the expected form`);
  const [one, other] = output.grid_size;
  const nodes = output.nodes.map(({ row, col, id }) => [row, col, id]);
  const walls = output.walls.map((wall) => wall.flat());
  const cells = [...nodes, ...walls, ...walls.map((wall) => wall.slice(2))];
  const usual = { height: one, width: other };
  const sizes = [usual, { height: other, width: one }].filter(({ width, height }) =>
    cells.every(([row, column]) => row < height && column < width),
  );
  if (sizes.length > 1 && one !== other) refuseZip('it does not say which side is the width');
  const board = boardOfSize(genreNamed('thread', genres), sizes.at(0) ?? usual);
  for (const [row, column, number] of nodes) placeClue(board, row, column, number);
  return {
    board: validated({ ...board, walls: walls.map((wall) => readEdge(board, wall, 'wall')) }),
  };
}
