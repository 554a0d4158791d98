// Draws a Numberlink with bridges or warps as a phone game might: spots of colour on black, in a style chosen at random.
import sharp from 'sharp';
import type { Random } from '../../src/core/random.ts';
import type { Path, Position, Puzzle } from '../../src/formats/text/json.ts';
import type { Colour } from '../../src/frontends/picture/pixels.ts';
import { circle, css, PAIR_COLOURS, rectangle, stroke } from './board.ts';
import { anyColour, mixed, uniform } from './style.ts';

const BLACK: Colour = [0, 0, 0];
const WHITE: Colour = [255, 255, 255];
const WAYS = [
  [0, 1],
  [1, 0],
  [0, -1],
  [-1, 0],
];

/** Two level rails, which may be arched or broken, and two upright ones that go under them. They are drawn round the origin. */
function bridge(random: Random, ink: Colour): string {
  const [half, end] = [uniform(random, 0.17, 0.3), random.pick([0.5, 0.5, 0.42])];
  const rise = random.pick([0, 0.06, 0.12, 0.18]);
  const hasMiddle = rise > 0 || random.chance(0.5);
  const from = random.pick([end, half + 0.06]);
  const rail = (y: number): string =>
    hasMiddle
      ? `M${-end} ${y}H${-from}Q0 ${y - 2 * rise} ${from} ${y}H${end}`
      : `M${-end} ${y}H${-half}M${half} ${y}H${end}`;
  const under = [-half, half].map((x) => `M${x} ${-end}V${-half - rise / 2}M${x} ${half}V${end}`);
  return stroke(rail(-half) + rail(half) + under.join(''), ink, uniform(random, 0.02, 0.06));
}

/** A path is broken at a warp, and goes on a little beyond each end of it. */
function pathData(path: Path, reach: number): string {
  const steps = path.map(([row, column], index) => {
    const [lastRow, lastColumn] = path[index - 1] ?? [row, column];
    const isWarp = Math.abs(row - lastRow) + Math.abs(column - lastColumn) > 1;
    const [dx, dy] = [lastColumn - column, lastRow - row].map((step) => Math.sign(step) * reach);
    const jump = isWarp ? `l${dx} ${dy}M${column - dx} ${row - dy}` : '';
    return `${jump}${index > 0 ? 'L' : 'M'}${column} ${row}`;
  });
  return steps.join('');
}

/** `paths` are a player's lines. A cell's centre is at its column and row. */
export function drawConnectors(
  { grid, width, height, walls = [], bridges = [], warps = [] }: Puzzle,
  random: Random,
  paths: readonly Path[] = [],
): Promise<Buffer> {
  const tokens = grid.map((row) => row.split(' '));
  const tokenAt = ([row, column]: Position): string => tokens[row]?.[column] ?? '#';
  const colourAt = (cell: Position): Colour =>
    PAIR_COLOURS[(Number(tokenAt(cell)) || 0) % PAIR_COLOURS.length];
  const rule = mixed([90, 90, 90], anyColour(random), 0.4);
  const bright = mixed(rule, WHITE, uniform(random, 0.1, 0.7));
  const [thin, thick] = [uniform(random, 0.015, 0.03), uniform(random, 0.07, 0.14)];
  const beyond = random.pick(['nothing', 'dashes', 'copies']);
  const depth = beyond === 'copies' ? random.pick([0.5, 0.7, 1]) : uniform(random, 0.3, 0.6);
  const hasSill = random.chance(0.6);
  const parts = { thin: '', thick: '', stubs: '', copies: '', spots: '' };
  for (let row = 0; row < height; row++)
    for (let column = 0; column < width; column++) {
      if (tokenAt([row, column]) === '#') continue;
      if (tokenAt([row, column]) !== '.')
        parts.spots += circle(column, row, 0.35, colourAt([row, column]));
      for (const [dy, dx] of WAYS) {
        const far: Position = [(row + dy + height) % height, (column + dx + width) % width];
        const isIn = (edges: typeof walls): boolean =>
          edges.some((edge) =>
            [String([row, column, far]), String([far, row, column])].includes(String(edge)),
          );
        const at = (out: number, aside: number): string =>
          `${column + dx * out + dy * aside} ${row + dy * out + dx * aside}`;
        const side = `M${at(0.5, -0.5)}L${at(0.5, 0.5)}`;
        const isOuter = tokenAt([row + dy, column + dx]) === '#';
        if (!isOuter || !isIn(warps)) {
          const isBordered = warps.length > 0 || grid.join('').includes('#');
          parts[(isOuter ? isBordered : isIn(walls)) ? 'thick' : 'thin'] += side;
          continue;
        }
        if (hasSill) parts.thin += side;
        for (const aside of [-0.5, 0.5])
          parts.stubs += `M${at(0.5, aside)}L${at(0.5 + depth, aside)}`;
        if (tokenAt(far) !== '.')
          parts.copies += circle(column + dx, row + dy, 0.35, mixed(BLACK, colourAt(far), 0.35));
      }
    }
  const span = bridge(random, random.pick([rule, bright, WHITE]));
  const reach = random.pick([0.5, 0.5 + depth]);
  const lines = paths.map((path) =>
    stroke(pathData(path, reach), colourAt(path[0]), 0.3, 'stroke-linejoin="round"'),
  );
  const margin = warps.length > 0 ? depth + uniform(random, 0, 0.2) : 0.05;
  const [wide, high] = [width + 2 * margin, height + 2 * margin + 4];
  const [left, top] = [-0.5 - margin, -2.5 - margin];
  const pixels = random.between(60, 110) * 10;
  const svg = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${pixels}" height="${Math.round((pixels * high) / wide)}" viewBox="${left} ${top} ${wide} ${high}">`,
    rectangle(left, top, wide, high, BLACK),
    `<radialGradient id="glow"><stop stop-color="${css(anyColour(random))}" stop-opacity="0.25"/><stop offset="1" stop-opacity="0"/></radialGradient>`,
    `<ellipse cx="${random.below(width)}" cy="${random.below(height)}" rx="1" ry="4" fill="url(#glow)"/>`,
    beyond === 'copies' ? parts.copies + stroke(parts.stubs, mixed(BLACK, rule, 0.6), thin) : '',
    beyond === 'dashes' ? stroke(parts.stubs, bright, 2 * thin, 'stroke-dasharray="0.08"') : '',
    stroke(parts.thin, rule, thin),
    stroke(parts.thick, bright, thick, 'stroke-linecap="square"'),
    ...lines,
    ...bridges.map(([row, column]) => `<g transform="translate(${column} ${row})">${span}</g>`),
    `${parts.spots}</svg>`,
  ];
  return sharp(Buffer.from(svg.join('')))
    .jpeg({ quality: random.between(60, 95) })
    .toBuffer();
}
