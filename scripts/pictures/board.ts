// Draws a board in a style, as SVG whose unit is a cell. It shares no code with the product's own drawing.
import type { Random } from '../../src/core/random.ts';
import type { Path, Puzzle } from '../../src/formats/text/json.ts';
import { brightness, type Colour } from '../../src/frontends/picture/pixels.ts';
import { lettering } from './fonts.ts';
import { mixed, uniform, type Style } from './style.ts';

/** A number or a letter as it was drawn, which is what the classifier learns from. */
export interface DrawnGlyph {
  readonly text: string;
  readonly isDark: boolean;
  readonly width: number;
  readonly height: number;
}

export const PAIR_COLOURS: readonly Colour[] = [
  [240, 30, 30],
  [20, 150, 40],
  [30, 70, 245],
  [235, 215, 20],
  [250, 135, 10],
  [20, 220, 230],
  [245, 30, 200],
  [160, 50, 45],
  [130, 20, 140],
  [140, 140, 165],
  [110, 240, 60],
  [175, 145, 85],
  [10, 125, 130],
  [250, 135, 190],
  [140, 110, 250],
  [115, 115, 10],
];
export const MOST_COLOURS = PAIR_COLOURS.length;

export function css(colour: Colour): string {
  return `rgb(${colour.join()})`;
}

export function rectangle(
  x: number,
  y: number,
  width: number,
  height: number,
  fill: Colour,
  radius: number = 0,
): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${css(fill)}"/>`;
}

export function stroke(path: string, colour: Colour, width: number, more: string = ''): string {
  return `<path d="${path}" fill="none" stroke="${css(colour)}" stroke-width="${width}" ${more}/>`;
}

export function circle(x: number, y: number, radius: number, fill: Colour): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${css(fill)}"/>`;
}

function latticeOf(tokens: readonly string[][], style: Style, random: Random): string {
  const { lattice, paper, ink, rule, ruleWidth, dotRadius } = style;
  const [width, height] = [tokens[0].length, tokens.length];
  const isDrawn = (row: number, column: number): boolean =>
    tokens[row]?.[column] !== undefined &&
    (tokens[row][column] !== '#' || style.holes === 'filled');
  const isShaped = tokens.some((cells, row) => cells.some((_, column) => !isDrawn(row, column)));
  const frame = isShaped ? (style.frame === 'thick' ? 'thick' : 'thin') : style.frame;
  const parts = { ground: '', holes: '', inner: '', outer: '', dots: '' };
  const gap = lattice === 'tiles' ? ruleWidth / 2 : -0.5 / style.pitch;
  const rounding = lattice === 'tiles' ? uniform(random, 0, 0.18) : 0;
  const hole = mixed(paper, ink, uniform(random, 0.4, 1));
  const shade = mixed(paper, ink, uniform(random, 0.07, 0.16));
  const isSquareDot = random.chance(0.25);
  for (let row = 0; row <= height; row++)
    for (let column = 0; column <= width; column++) {
      const tile = (fill: Colour): string =>
        rectangle(column + gap, row + gap, 1 - 2 * gap, 1 - 2 * gap, fill, rounding);
      if (isDrawn(row, column) && style.page !== paper) parts.ground += tile(paper);
      if (isDrawn(row, column) && lattice === 'chequered' && (row + column) % 2 === 0)
        parts.ground += tile(shade);
      if (isDrawn(row, column) && tokens[row][column] === '#') parts.holes += tile(hole);
      for (const [isOtherDrawn, way] of [
        [isDrawn(row - 1, column), 'h1'],
        [isDrawn(row, column - 1), 'v1'],
      ] as const)
        if (isOtherDrawn || isDrawn(row, column))
          parts[isOtherDrawn === isDrawn(row, column) ? 'inner' : 'outer'] +=
            `M${column} ${row}${way}`;
      parts.dots += isSquareDot
        ? rectangle(column - dotRadius, row - dotRadius, 2 * dotRadius, 2 * dotRadius, ink)
        : circle(column, row, dotRadius, ink);
    }
  const { ground, holes, inner, outer, dots } = parts;
  if (lattice === 'tiles') return ground + holes;
  const margin = style.surround?.gap ?? 0.5;
  const sheet = rectangle(-margin, -margin, width + 2 * margin, height + 2 * margin, paper);
  if (lattice === 'dots') return sheet + dots;
  if (lattice === 'dots and rules') return sheet + stroke(inner + outer, rule, ruleWidth) + dots;
  const dash = 1 / (2 * random.between(4, 6));
  const dashes = `stroke-dasharray="${dash}" stroke-dashoffset="${dash / 2}"`;
  const outline = {
    none: '',
    thin: stroke(outer, rule, ruleWidth, 'stroke-linecap="square"'),
    thick: stroke(outer, ink, Math.max(2 * ruleWidth, 0.07), 'stroke-linecap="square"'),
    rounded: `<rect width="${width}" height="${height}" rx="0.4" fill="none" stroke="${css(rule)}" stroke-width="${ruleWidth}"/>`,
  };
  if (lattice === 'chequered') return ground + holes + (outline[frame] || outline.thin);
  return (
    ground +
    holes +
    stroke(inner, rule, ruleWidth, lattice === 'dashed' ? dashes : '') +
    outline[frame]
  );
}

/** A path that stops `gap` short of each end that has a clue. */
function shortened(path: Path, tokens: readonly string[][], gap: number): number[][] {
  return path.map(([row, column], index) => {
    const next = index === 0 ? path[1] : index === path.length - 1 ? path[index - 1] : undefined;
    return next && gap > 0 && tokens[row][column] !== '.'
      ? [row + (next[0] - row) * gap, column + (next[1] - column) * gap]
      : [row, column];
  });
}

/** `paths` are a player's lines. */
export function drawBoard(
  { genre, grid, walls = [] }: Puzzle,
  style: Style,
  random: Random,
  paths: readonly Path[],
): { svg: string; glyphs: (DrawnGlyph | undefined)[] } {
  const { paper, ink, clues, discRadius } = style;
  const tokens = grid.map((row) => row.split(' '));
  const colours = random.shuffled(PAIR_COLOURS);
  const colourOf = (token: string): Colour => colours[(Number(token) || 0) % colours.length];
  let svg = latticeOf(tokens, style, random);

  if (style.surround) {
    const { gap, width } = style.surround;
    const [near, right, bottom] = [0, tokens[0].length, tokens.length].map(
      (side) => side + (side > 0 ? 1 : -1) * (gap + width / 2),
    );
    svg += stroke(`M${near} ${near}H${right}V${bottom}H${near}z`, ink, width);
  }

  const centre = genre === 'slitherlink' ? 0 : 0.5;
  const pathWidth =
    centre === 0
      ? uniform(random, 0.06, 0.14)
      : discRadius *
        uniform(random, style.lineGap === undefined ? 0.5 : 0.1, clues === 'disc' ? 1.7 : 1.1);
  for (const path of paths)
    svg += stroke(
      `M${shortened(path, tokens, style.lineGap ?? 0)
        .map(([row, column]) => `${column + centre} ${row + centre}`)
        .join('L')}`,
      colourOf(tokens[path[0][0]]?.[path[0][1]]),
      pathWidth,
      'stroke-linecap="round" stroke-linejoin="round"',
    );
  const sides = walls.map(
    ([row, , nextRow, nextColumn]) => `M${nextColumn} ${nextRow}${row === nextRow ? 'v1' : 'h1'}`,
  );
  svg += stroke(
    sides.join(''),
    ink,
    style.wallWidth,
    `stroke-linecap="${random.pick(['square', 'round', 'butt'])}"`,
  );

  const [dx, dy] = [0.02, 0.04].map(
    (most) => uniform(random, -most, most) * (clues === 'plain' ? 1 : 0.3),
  );
  const glyphs = tokens.flatMap((cells, row) =>
    cells.map((token, column) => {
      if (token === '.' || token === '#') return undefined;
      const [x, y] = [column + 0.5, row + 0.5];
      const ground =
        clues === 'disc' ? ink : clues === 'plain' || clues === 'ring' ? paper : colourOf(token);
      if (clues === 'coloured square')
        svg += rectangle(
          x - discRadius,
          y - discRadius,
          2 * discRadius,
          2 * discRadius,
          ground,
          0.1,
        );
      else if (clues === 'ring')
        svg +=
          circle(x, y, discRadius + 0.02, ink) +
          circle(x, y, discRadius - Math.max(0.015, 0.8 / style.pitch), paper);
      else if (clues !== 'plain') svg += circle(x, y, discRadius, ground);
      if (clues === 'colour only' || clues === 'coloured square') return undefined;
      const text =
        style.usesLetters && Number(token) <= 26 ? String.fromCharCode(64 + Number(token)) : token;
      const isDark = brightness(ground) > 128;
      const colour =
        ground === paper
          ? ink
          : ground === ink
            ? paper
            : mixed([255, 255, 255], [0, 0, 0], Number(isDark));
      const drawn = lettering(
        style.font,
        text,
        [x + dx, y + dy],
        style.textHeight,
        css(colour),
        clues === 'plain' ? 0.7 : discRadius * 1.35,
      );
      svg += drawn.svg;
      return { text, isDark, width: drawn.width, height: drawn.height };
    }),
  );
  return { svg, glyphs };
}
