// How archives of Zip keep a puzzle: its size, its numbers by position, and its walls as pairs of cells.
import * as v from 'valibot';
import type { Genre } from '../../core/genre.ts';
import { readEdge } from '../json.ts';
import { boardOfSize, genreNamed, quoted, refuse, validated, type Reading } from '../reading.ts';
import { placeClue } from './positions.ts';

const whole = v.pipe(v.number(), v.integer(), v.minValue(0));
const pair = v.strictTuple([whole, whole]);
const schema = v.object({
  grid_size: v.union([whole, pair]),
  nodes: v.array(v.object({ id: whole, row: whole, col: whole })),
  walls: v.nullish(v.array(v.strictTuple([pair, pair])), []),
});

function refuseZip(cause: string): never {
  return refuse(
    `this seems to be a Zip archive’s JSON, but ${cause}; write it as a grid, or as Throughline’s JSON`,
  );
}

export function readZipJson(
  json: Readonly<Record<string, unknown>>,
  genres: readonly Genre[],
): Reading {
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  if (!parsed.success)
    refuseZip(
      `its ${quoted(String(parsed.issues[0].path?.[0].key))} is not in the form that is read`,
    );
  const { grid_size: sides, nodes, walls } = parsed.output;
  const [one, other] = typeof sides === 'number' ? [sides, sides] : sides;
  const cells = [...nodes.map(({ row, col }) => [row, col]), ...walls.flat()];
  const usual = { height: one, width: other };
  const sizes = [usual, { height: other, width: one }].filter(({ width, height }) =>
    cells.every(([row, column]) => row < height && column < width),
  );
  if (sizes.length > 1 && one !== other) refuseZip('it does not say which side is the width');
  const board = boardOfSize(genreNamed('thread', genres), sizes.at(0) ?? usual);
  for (const { id, row, col } of nodes) placeClue(board, row, col, id);
  return {
    board: validated({
      ...board,
      walls: walls.map((wall) => readEdge(board, wall.flat(), 'wall')),
    }),
  };
}
