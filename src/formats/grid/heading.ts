// What the words around a grid say about it.
import type { Size } from '../../core/board.ts';
import type { Genre } from '../../core/genre.ts';
import { ourNameFor } from '../genre-names.ts';
import { quoted, refuse } from '../reading.ts';
import type { StatedSize } from './cells.ts';
import { couldBeRow, isRow, numbersIn, widthOf, type Line } from './lines.ts';
import { MAY_STAY_EMPTY } from './write.ts';

const CROSS = /(?<![\d.])(\d{1,3}) ?(?:[x×]|by) ?(\d{1,3})(?!\d)/gi;
const NAMED_SIZE = /^\W*size\W+(\d+)(?:\W+(\d+))?\W*$/gi;
const WIDTH = /\b(?:width|cols|columns)\W+(\d+)/i;
const HEIGHT = /\b(?:height|rows)\W+(\d+)/i;

const OTHER_KINDS =
  'hex(?:es|agons?|agonal)?|honeycomb|tri(?:angles?|angular)?|octagon(?:s|al)?|penrose|cairo|kites?|circle|circular|radial|ring|graph|freeform|torus|toroidal|warps?|wrap(?:ped|ping)?|bridges?|cube|cylind(?:er|rical)|m[oö]e?bius|sphere|3d';
/** Each captures the word for a kind of board that is not a flat one of squares. */
const OTHER_BOARDS = [
  new RegExp(
    String.raw`\b(?:type|grid|board|topology|geometry|lattice|tiling|layout|variant|cells) ?[:=] *(${OTHER_KINDS})\b`,
    'i',
  ),
  /\b(hex|hexagonal|triangular|toroidal) (?:grid|board|cells)\b/i,
  /(?:^\W*|\bshape ?[:=] *)(hex|hexagon(?:s|al)?|triangular|torus|toroidal)\W*$/im,
  /\b(hex|torus|toroidal|wrap|warps?|bridges?) ?[:=] *(?:true|yes)\b/i,
  // With a `fill` line beside it, a `type` is the board's, whatever its name.
  /^(?=[^]*\bfill ?:)[^]*\btype ?: *(?!square|rect|grid|normal|standard|classic|regular|numberlink|flow)(\w+)/i,
];
const LISTED_SHAPING =
  /^\W*(walls?|barriers?|blocked|obstacles?|holes?|bridges?|warps?)\W+\d+\D{1,4}\d/im;

export function eitherWay(one: number, other: number): Size[] {
  const size = { width: one, height: other };
  return one === other ? [size] : [size, { width: other, height: one }];
}

/** Any size fits where none is stated. */
export function fits({ width, height }: Size, stated: StatedSize | undefined): boolean {
  return stated?.sizes.some((each) => each.width === width && each.height === height) ?? true;
}

/** The size that the last line to name one gives. */
export function sizeIn(heading: readonly Line[]): StatedSize | undefined {
  for (const { text } of heading.toReversed()) {
    const found = [...text.matchAll(CROSS), ...text.matchAll(NAMED_SIZE)];
    if (found.length === 0) continue;
    return {
      sizes: found.flatMap(([, one, other = one]) => eitherWay(Number(one), Number(other))),
      isWidthFirst: text.replaceAll(/^[\s";,]+|[\s";,]+$/g, '') === found[0][0],
      text: found[0][0].trim(),
    };
  }
  const all = heading.map(({ text }) => text).join('\n');
  const [width, height] = [WIDTH, HEIGHT].map((side) => Number(side.exec(all)?.[1]));
  return width && height ? { sizes: [{ width, height }], text: `${width}x${height}` } : undefined;
}

/**
 * The size that a block states, and its lines from there on. One or two lines of numbers, of another width than the
 * rows, are a size. A third number among them counts the pairs, the clues or the boards.
 */
export function underSize(lines: readonly Line[]): {
  size?: StatedSize | undefined;
  rest: readonly Line[];
} {
  const rows = lines.filter(isRow);
  const named = sizeIn(
    lines.slice(0, lines.indexOf(rows[0])).filter((line) => !couldBeRow(line, rows[0])),
  );
  const leading: number[][] = [];
  for (const row of rows.slice(0, Math.min(2, rows.length - 1))) {
    const numbers = numbersIn(row);
    const below = rows.slice(leading.length + 1);
    if (
      !numbers ||
      leading.flat().length + numbers.length > 3 ||
      row.cells.length === widthOf(below)
    )
      break;
    leading.push(numbers);
  }
  const all = leading.flat();
  const sizes = [
    ...all.slice(1).flatMap((side, before) => eitherWay(all[before], side)),
    ...leading.flatMap(([side, ...more]) => (more.length > 0 ? [] : eitherWay(side, side))),
  ].filter((size) => fits(size, named));
  if (sizes.length === 0) return { size: named, rest: lines };
  const rest = lines.slice(lines.indexOf(rows[leading.length - 1]) + 1);
  // A number that a gap sets off, and that measures nothing, is the puzzle's.
  const below = rows.slice(1);
  const measures = [widthOf(below), below.length > 1 ? below.length : Math.sqrt(widthOf(below))];
  if (all.length === 1 && rest[0].kind === 'gap' && !measures.includes(all[0])) return { rest };
  return { size: { ...named, sizes, text: all.join(' ') }, rest };
}

/** As in `Solution:` or `The answer to no. 3`. */
export function announcesAnswer({ text }: Line): boolean {
  return /^\W{0,9}(the )?(solution|answer)( is| (to|for) (puzzle|no\.?))?( #?\d+)?[\s:=*.;,"-]*$/i.test(
    text,
  );
}

export interface Declarations {
  /** The genre that a title begins with. */
  readonly titled?: Genre | undefined;
  /** The one genre that it mentions. */
  readonly mentioned?: Genre | undefined;
  /** A genre that it calls by another program's name for it. */
  readonly hinted?: Genre | undefined;
  readonly mayStayEmpty: boolean;
}

export function checkBoardKind(words: string): void {
  const kind = OTHER_BOARDS.map((pattern) => pattern.exec(words)?.[1]).find(Boolean);
  if (kind)
    refuse(
      `it declares a board of the kind ${quoted(kind)}, but only flat grids of square cells are supported; remove that line if this is one`,
    );
}

/** Refuses words that speak of a board which the rows alone would not give. */
export function declarationsIn(lines: readonly Line[], genres: readonly Genre[]): Declarations {
  const textOf = (some: readonly Line[], ...kinds: Line['kind'][]): string =>
    some
      .filter(({ kind }) => kinds.includes(kind))
      .map(({ kind, text }) => (kind === 'code' ? text.split(/[=[{(]/)[0] : text))
      .join('\n');
  const all = textOf(lines, 'words', 'comment');
  checkBoardKind(all);
  const listed = LISTED_SHAPING.exec(all)?.[1];
  if (listed)
    refuse(
      `the list of ${quoted(listed)} beside the grid cannot be read; in the grid itself, write # for a hole, and | or _ after a cell for a wall`,
    );
  const title = textOf(lines.slice(0, lines.findIndex(isRow) + 1), 'words', 'code').toLowerCase();
  const words: string[] = title.match(/\p{L}+/gu) ?? [];
  const named = genres.filter(({ name }) => words.includes(name));
  return {
    titled: named.find(({ name }) => name === words[0]),
    mentioned: named.length === 1 ? named[0] : undefined,
    hinted: genres.find(({ name }) => words.some((word) => ourNameFor(word) === name)),
    mayStayEmpty:
      all.toLowerCase().includes(MAY_STAY_EMPTY) ||
      /\b(fill|cover) ?[:=] *(false|no|0)\b/i.test(all),
  };
}
