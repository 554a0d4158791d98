// The ways in which other programs draw these boards, chosen at random.
import type { Font } from 'fontkit';
import type { Genre } from '../../src/core/genre.ts';
import type { Random } from '../../src/core/random.ts';
import type { Colour } from '../../src/frontends/picture/pixels.ts';
import type { GenreName } from '../../src/genres/registry.ts';

/** Lengths are in cells, but for `pitch`, which is a cell's side in pixels. */
export interface Style {
  readonly pitch: number;
  readonly font: Font;
  readonly page: Colour;
  readonly paper: Colour;
  readonly ink: Colour;
  readonly lattice: 'ruled' | 'dashed' | 'tiles' | 'chequered' | 'dots' | 'dots and rules';
  readonly rule: Colour;
  readonly ruleWidth: number;
  readonly dotRadius: number;
  readonly frame: 'thin' | 'thick' | 'rounded' | 'none';
  readonly wallWidth: number;
  readonly holes: 'filled' | 'absent';
  readonly clues: 'plain' | 'disc' | 'ring' | 'coloured disc' | 'colour only' | 'coloured square';
  readonly usesLetters: boolean;
  readonly discRadius: number;
  readonly textHeight: number;
  readonly surroundings: 'margin' | 'cropped' | 'phone' | 'desktop';
  readonly hasGlow: boolean;
  /** How many cells are tried for a mouse pointer or a player's cross. Those with clues get none. */
  readonly strayMarks: number;
  /** Of a scan, in degrees. A scan is also blurred and grainy. */
  readonly tilt: number | undefined;
  /** Without it, the picture is a PNG. */
  readonly jpegQuality: number | undefined;
  /** A box round the board, this far outside it. */
  readonly surround?: { readonly gap: number; readonly width: number };
  /** The picture ends in a dark line, this far outside one side of the board. Sides count from the left, clockwise. */
  readonly darkEdge?: { readonly side: number; readonly gap: number; readonly width: number };
  /** So much of one side of the board is out of the picture, or else covered by a banner. */
  readonly cut?: { readonly side: number; readonly depth: number; readonly isCovered: boolean };
  /** A mouse pointer that lies over the clue in a cell. */
  readonly pointer?: { readonly cell: number; readonly height: number };
  /** How far short of a clue's centre a player's line stops. */
  readonly lineGap?: number;
}

export function mixed(from: Colour, to: Colour, share: number): Colour {
  const channel = (index: number): number =>
    Math.round(from[index] + (to[index] - from[index]) * share);
  return [channel(0), channel(1), channel(2)];
}

export function uniform(random: Random, least: number, most: number): number {
  return least + (most - least) * random.fraction();
}

export function anyColour(random: Random): Colour {
  return [random.below(256), random.below(256), random.below(256)];
}

const LATTICES = {
  dot: ['dots', 'dots', 'dots', 'dots and rules', 'dots and rules', 'ruled', 'dashed'],
  cell: ['ruled', 'ruled', 'ruled', 'ruled', 'ruled', 'dashed', 'tiles', 'chequered'],
} as const;

const CLUES = {
  slitherlink: ['plain'],
  thread: ['disc', 'disc', 'disc', 'ring', 'plain'],
  numberlink: [
    'plain',
    'plain',
    'ring',
    'coloured disc',
    'colour only',
    'colour only',
    'colour only',
    'coloured square',
  ],
} as const;

export function randomStyle(random: Random, genre: Genre, families: readonly Font[][]): Style {
  const between = (least: number, most: number): number => uniform(random, least, most);
  const isScan = random.chance(0.1);
  const isDark = !isScan && random.chance(0.35);
  const [white, black]: Colour[] = [
    [255, 255, 255],
    [0, 0, 0],
  ];
  const tinted = (colour: Colour, most: number): Colour =>
    mixed(colour, anyColour(random), between(0, most));
  const paper = tinted(isDark ? black : white, 0.2);
  const ink = tinted(isDark ? white : black, 0.3);
  const pitch = 25 * 4.4 ** random.fraction();
  const lattice = random.pick(LATTICES[genre.playsOn.noun]);
  const clues = random.pick(CLUES[genre.name as GenreName]);
  const discRadius = between(pitch < 36 ? 0.34 : 0.28, 0.41);
  const page =
    lattice !== 'tiles' && random.chance(0.5)
      ? paper
      : mixed(paper, tinted(ink, 0.6), between(0.1, 0.2));
  const ruleWidth = Math.max(1 / pitch, between(0.008, 0.04));
  const upright = random
    .pick(families)
    .filter(({ italicAngle }) => italicAngle === 0 || random.chance(0.1));
  return {
    pitch,
    font: random.pick(upright.length > 0 ? upright : families[0]),
    page,
    paper,
    ink,
    lattice,
    rule: mixed(
      paper,
      tinted(ink, 0.5),
      lattice === 'dots and rules'
        ? between(0.1, 0.4)
        : between(lattice === 'dashed' ? 0.35 : 0.18, 0.8),
    ),
    ruleWidth: lattice === 'tiles' ? between(0.05, 0.12) : ruleWidth,
    dotRadius: Math.max(1.3 / pitch, between(0.03, 0.13)),
    frame: random.pick(['thin', 'thin', 'thick', 'thick', 'rounded', 'none'] as const),
    wallWidth: Math.max(3 * ruleWidth, between(0.08, 0.2)),
    holes: random.pick(['filled', 'absent'] as const),
    clues,
    usesLetters: genre.name === 'numberlink' && random.chance(0.3),
    discRadius,
    textHeight:
      clues === 'plain'
        ? between(Math.max(0.3, 9 / pitch), 0.66)
        : Math.max(8.5 / pitch, discRadius * between(0.75, 1.1)),
    surroundings: isScan
      ? 'margin'
      : random.pick(['margin', 'cropped', 'phone', 'phone', 'desktop'] as const),
    hasGlow: isDark && page === paper && random.chance(0.4),
    strayMarks: Number(!isScan && random.chance(0.15)),
    tilt: isScan ? between(-2.5, 2.5) : undefined,
    jpegQuality: random.chance(0.5) ? random.between(55, 95) : undefined,
  };
}
