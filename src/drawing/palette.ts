import type { Presentation } from '../core/presentation.ts';
import type { Ink, InkName } from '../core/shapes.ts';

export type Theme = 'light' | 'dark';
export type Palette = Readonly<Record<InkName, string>>;

/** Neighbours in the list differ most, since a small board uses only the first few. */
export const PAIR_COLOURS: Readonly<Record<Theme, readonly string[]>> = {
  light: [
    '#c8372d',
    '#1f66c1',
    '#25793a',
    '#a85f00',
    '#8346c2',
    '#0b7884',
    '#c02f7f',
    '#66700f',
    '#7d4f2e',
    '#3b3f9e',
    '#56636f',
    '#8a1f3f',
  ],
  dark: [
    '#ff8073',
    '#6fb1ff',
    '#67cc7e',
    '#f5b041',
    '#c09bff',
    '#4fd0d9',
    '#ff8fcb',
    '#c6d452',
    '#d2a27c',
    '#a0a6ff',
    '#b4c0cc',
    '#e8708f',
  ],
};

const PLAIN = {
  light: {
    paper: '#fffdf8',
    ink: '#24201b',
    dim: '#8c8477',
    grid: '#e3dccd',
    hint: '#9a5b00',
    error: '#c32b2b',
    trial: '#a32cb0',
  },
  dark: {
    paper: '#1f1e1c',
    ink: '#f0ebe1',
    dim: '#858075',
    grid: '#383631',
    hint: '#f6c453',
    error: '#ff8078',
    trial: '#f08cf5',
  },
} as const;

export function paletteOf(theme: Theme, presentation: Pick<Presentation, 'accent'>): Palette {
  const [accent, far = accent] = presentation.accent[theme];
  const pairs = Object.fromEntries(
    PAIR_COLOURS[theme].map((colour, index) => [`pair-${index}`, colour]),
  );
  return { ...pairs, ...PLAIN[theme], accent, 'accent-far': far };
}

/** Red, green and blue, of a colour written `#rrggbb`. */
export function channelsOf(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

/** An ink as `#rrggbb`, for a file that cannot blend colours itself. */
export function resolveInk(ink: Ink, palette: Palette): string {
  if (typeof ink === 'string') return palette[ink];
  const to = channelsOf(palette[ink.to]);
  const channels = channelsOf(palette[ink.from]).map((from, index) =>
    Math.round(from + (to[index] - from) * ink.share)
      .toString(16)
      .padStart(2, '0'),
  );
  return `#${channels.join('')}`;
}
