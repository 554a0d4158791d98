// How archives of Zip keep a puzzle: its size, its numbers by position, and its walls as pairs of cells.
import type { Genre } from '../../core/genre.ts';
import { readEdge } from '../json.ts';
import { boardOfSize, genreNamed, refuse, validated, type Reading } from '../reading.ts';
import { placeClue } from './positions.ts';

type Fields = Readonly<Record<string, unknown>>;

function refuseZip(cause: string): never {
  return refuse(
    `this seems to be a Zip archive’s JSON, but ${cause}; write it as a grid, or as Throughline’s JSON`,
  );
}

// Valibot would do this, but whatever part of it is used here goes into the element's first script.
function wholeNumbers(values: unknown, count: number, field: string): number[] {
  const list: unknown[] = Array.isArray(values) ? values.flat() : [];
  return list.length === count &&
    list.every((value) => Number.isInteger(value) && Number(value) >= 0)
    ? list.map(Number)
    : refuseZip(`its "${field}" is not in the expected form`);
}

function listIn(json: Fields, field: string): unknown[] {
  const list = json[field] ?? [];
  return Array.isArray(list) ? list : refuseZip(`its "${field}" is not a list`);
}

export function readZipJson(json: Fields, genres: readonly Genre[]): Reading {
  const { grid_size: sides } = json;
  const [one, other] = wholeNumbers(Array.isArray(sides) ? sides : [sides, sides], 2, 'grid_size');
  const nodes = listIn(json, 'nodes').map((node) => {
    const { row, col, id } = (node ?? {}) as Fields;
    return wholeNumbers([row, col, id], 3, 'nodes');
  });
  const walls = listIn(json, 'walls').map((wall) => wholeNumbers(wall, 4, 'walls'));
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
