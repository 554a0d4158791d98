// Generated puzzles in random styles, and whether one is read back.
import type { Font } from 'fontkit';
import { Random } from '../../src/core/random.ts';
import { GENRES, type GenreName } from '../../src/genres/engines.ts';
import { generate } from '../../src/library/generate.ts';
import type { Puzzle } from '../../src/library/puzzle.ts';
import { solve } from '../../src/library/solve.ts';
import { MOST_COLOURS } from './board.ts';
import { drawPicture } from './picture.ts';
import { randomStyle, type Style } from './style.ts';

export interface Sample {
  readonly puzzle: Puzzle;
  readonly style: Style;
  readonly bytes: Buffer;
}

function randomPuzzle(random: Random, genre: (typeof GENRES)[number], longestSide: number): Puzzle {
  const isShaped = genre.limits.shapes.length > 0 && random.chance(0.3);
  const most = genre.numbers === 'counts' ? longestSide : Math.min(longestSide, 10);
  const width = random.between(isShaped ? 7 : 5, most);
  const height = isShaped || random.chance(0.6) ? width : random.between(5, most);
  const shape = isShaped ? random.pick(genre.limits.shapes) : undefined;
  const level =
    !isShaped && Math.max(width, height) < 9 && width * height >= 36 && random.chance(0.5)
      ? 'medium'
      : 'easy';
  return generate(genre.name as GenreName, {
    width,
    height,
    level,
    shape,
    seed: String(random.below(1e9)),
  });
}

/** With `hasLines`, a player has drawn some or all of the solution. */
export async function randomSample(
  seed: string,
  families: readonly Font[][],
  longestSide: number,
  hasLines: boolean,
): Promise<Sample> {
  const random = new Random(seed);
  const genre = random.pick(GENRES);
  const puzzle = randomPuzzle(random, genre, longestSide);
  let style = randomStyle(random, genre, families);
  const tokens = puzzle.grid.join(' ').split(' ');
  if (tokens.some((token) => Number(token) > MOST_COLOURS) && style.clues.startsWith('colour'))
    style = { ...style, clues: 'coloured disc' };
  // A lone hole that is left out, with a thin line round it, would look just like a cell.
  if (tokens.includes('#') && style.holes === 'absent') style = { ...style, frame: 'thick' };
  const paths = (hasLines ? (solve(puzzle).paths ?? []) : []).map((path) =>
    path.slice(0, random.between(2, path.length * 2)),
  );
  return { puzzle, style, bytes: (await drawPicture(puzzle, style, random, paths)).bytes };
}

/** A text that two puzzles share if they differ only in how their pairs are numbered. */
export function essence({ genre, grid, walls = [], cover = true }: Puzzle): string {
  const cells = grid.map((row) => row.split(' '));
  const order = cells.flat();
  const named = cells.map((row) =>
    row.map((token) => (genre === 'numberlink' && /\d/.test(token) ? order.indexOf(token) : token)),
  );
  const visible = walls.filter(
    ([row, column, nextRow, nextColumn]) =>
      cells[row][column] !== '#' && cells[nextRow][nextColumn] !== '#',
  );
  return JSON.stringify([genre, named, visible.map(String).toSorted(), cover]);
}
