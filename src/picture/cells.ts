// What each cell of a grid shows, before any genre makes sense of it.
import { classify, isLegible, type ReadGlyph } from './classifier.ts';
import { glyphsIn, type Glyph } from './glyphs.ts';
import { pitchOf, type Grid, type Sampler } from './grid.ts';
import { contrast, MARK_CONTRAST, median, medianColour, quantile, type Colour } from './pixels.ts';
import { DIAGONALS } from './sides.ts';

export interface Cell {
  /** The colour near its corners. */
  readonly ground: Colour;
  /** The colour round its centre. */
  readonly fill: Colour;
  /** How far that colour reaches in every direction, in cells. It is 0 if it does not stand out from the ground. */
  readonly radius: number;
  /** Whether that colour leaves by two sides, as a path does. */
  readonly isPassed: boolean;
  readonly glyph: ReadGlyph | undefined;
  /** Whether it has something of a clue's size and place that could not be read. */
  readonly isIllegible: boolean;
}

const DIRECTIONS = Array.from({ length: 16 }, (_, index) => [
  Math.cos((index * Math.PI) / 8),
  Math.sin((index * Math.PI) / 8),
]);
/** How far from a cell's centre its ground is looked for, both across and down: clear of any wall, or else of a large square. */
const GROUND_REACHES = [0.355, 0.405];
const FILL_RADIUS = 0.13;

function groundAt(sample: Sampler, x: number, y: number, reach: number): Colour {
  return medianColour(
    DIAGONALS.flatMap(([dx, dy]) =>
      [-0.012, 0.012].map((shift) => sample(x + dx * (reach + shift), y + dy * (reach - shift))),
    ),
  );
}

/** `paper` is the colour of most of the board. */
function coloursOf(
  sample: Sampler,
  x: number,
  y: number,
  paper: Colour,
  glyph: Glyph | undefined,
): Pick<Cell, 'ground' | 'fill' | 'radius' | 'isPassed'> {
  const [inner, outer] = GROUND_REACHES.map((reach) => groundAt(sample, x, y, reach));
  const ground =
    contrast(outer, paper) < contrast(inner, paper) - MARK_CONTRAST / 3 ? outer : inner;
  const around = glyph
    ? [-1, 1].flatMap((way) =>
        [-0.05, 0, 0.05].map((dx) => [glyph.x + dx, glyph.y + way * (glyph.height / 2 + 0.05)]),
      )
    : DIRECTIONS.map(([dx, dy]) => [dx * FILL_RADIUS, dy * FILL_RADIUS]);
  const fill = medianColour(around.map(([dx, dy]) => sample(x + dx, y + dy)));
  const start = glyph ? Math.max(glyph.width, glyph.height) / 2 + 0.05 : FILL_RADIUS;
  const difference = contrast(fill, ground);
  if (difference < MARK_CONTRAST) return { ground, fill, radius: 0, isPassed: false };
  const reaches = DIRECTIONS.map(([dx, dy]) => {
    let reach = start;
    while (reach < 0.5 && contrast(sample(x + dx * reach, y + dy * reach), fill) < difference / 2)
      reach += 0.01;
    return reach;
  });
  const exits = reaches.filter((reach, direction) => direction % 4 === 0 && reach >= 0.5);
  return { ground, fill, radius: quantile(reaches, 0.15), isPassed: exits.length > 1 };
}

/** Whether a cell has a spot of colour that could be one end of a pair. */
export function isSpot({ radius, isPassed }: Cell): boolean {
  return radius > 0.17 && !isPassed;
}

/** Among many plain spots of colour, a few glyphs are only noise. */
export function areGlyphsStray(glyphCount: number, spotCount: number): boolean {
  return spotCount > 2 * glyphCount;
}

/** Of a cell's legible candidates, the others are parts of the tallest. */
function tallest(glyphs: readonly ReadGlyph[]): ReadGlyph | undefined {
  return glyphs.reduce<ReadGlyph | undefined>(
    (best, glyph) => (best && best.height > glyph.height - 0.05 ? best : glyph),
    undefined,
  );
}

export function readCells(sample: Sampler, grid: Grid): Cell[] {
  const places = Array.from({ length: grid.width * grid.height }, (_, cell) => [
    cell % grid.width,
    Math.floor(cell / grid.width),
  ]);
  const candidates = places.map(([column, row]) =>
    glyphsIn(sample, column, row, pitchOf(grid)).map(classify),
  );
  const likely = candidates.flatMap((glyphs) => tallest(glyphs.filter(isLegible)) ?? []);
  const paper = medianColour(
    places.map(([column, row]) => groundAt(sample, column + 0.5, row + 0.5, GROUND_REACHES[0])),
  );
  const bare = places.map(([column, row]) => ({
    ...coloursOf(sample, column + 0.5, row + 0.5, paper, undefined),
    glyph: undefined,
    isIllegible: false,
  }));
  if (areGlyphsStray(likely.length, bare.filter(isSpot).length)) return bare;
  // One board's clues have one size and one place in their cells. That rules out a pointer, a cross or the end of a line.
  const [x, y, height, depth] = (['x', 'y', 'height', 'depth'] as const).map((measure) =>
    median(likely.map((glyph) => glyph[measure])),
  );
  const isUsual = (glyph: Glyph): boolean =>
    Math.max(Math.abs(glyph.x - x), Math.abs(glyph.y - y)) < 0.13 &&
    glyph.height > height * 0.62 &&
    glyph.height < height * 1.5;
  const cells = places.map(([column, row], cell) => {
    const usual = candidates[cell].filter(isUsual);
    const glyph = tallest(usual.filter(isLegible));
    return glyph
      ? { ...coloursOf(sample, column + 0.5, row + 0.5, paper, glyph), glyph, isIllegible: false }
      : { ...bare[cell], isIllegible: usual.some((each) => each.depth > depth / 4) };
  });
  // Where the clues are on discs, a glyph that is not on one is not a clue.
  const areOnDiscs =
    quantile(
      cells.filter(({ glyph }) => glyph).map(({ radius }) => radius),
      0.25,
    ) > 0;
  return cells.map((cell) =>
    areOnDiscs && cell.radius === 0 ? { ...cell, glyph: undefined, isIllegible: false } : cell,
  );
}
