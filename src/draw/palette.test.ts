import { describe, expect, test } from 'vitest';
import { PAIR_INKS } from '../core/shapes.ts';
import { COVERED_TINT } from '../genres/numberlink/shapes.ts';
import { FRONTENDS } from '../genres/frontends.ts';
import { FAINT } from './overlays.ts';
import { paletteOf } from './palette.ts';

function channels(colour: string) {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255);
}

/** The contrast ratio of WCAG 2. */
function contrast(...colours: number[][]) {
  const [one, other] = colours.map((colour) => {
    const [red, green, blue] = colour.map((value) =>
      value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4,
    );
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  });
  return Math.max(one, other) / Math.min(one, other);
}

describe.each(['light', 'dark'] as const)('the %s theme', (theme) => {
  test.each(FRONTENDS)(
    'gives every mark of $genre.title a contrast of 3:1, and its text 4.5:1',
    (frontend) => {
      const { paper, grid: _, ...inks } = paletteOf(theme, frontend);
      expect(Object.keys(inks).filter((name) => name.startsWith('pair-'))).toHaveLength(PAIR_INKS);
      for (const [name, colour] of Object.entries<string>(inks)) {
        const [ink, ground] = [colour, paper].map(channels);
        const covered = ground.map((value, index) => value + (ink[index] - value) * COVERED_TINT);
        expect(contrast(ink, covered), name).toBeGreaterThanOrEqual(3);
        const faint = ground.map((value, index) => value + (ink[index] - value) * FAINT);
        if (name === 'hint') expect(contrast(faint, ground)).toBeGreaterThanOrEqual(3);
        if (name !== 'dim') expect(contrast(ink, ground), name).toBeGreaterThanOrEqual(4.5);
      }
    },
  );
});
