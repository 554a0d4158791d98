import { describe, expect, test } from 'vitest';
import { allShapes } from '../core/appearance.ts';
import { blankBoard } from '../core/board.ts';
import { marksWithLines } from '../core/marks.ts';
import { PAIR_INKS } from '../core/shapes.ts';
import { PRESENTATIONS } from '../frontends/library/presentations.ts';
import { COVERED_TINT } from '../genres/numberlink/view/shapes.ts';
import { DOWN } from '../grid/square.ts';
import { FAINT } from './overlays.ts';
import { paletteOf, resolveInk } from './palette.ts';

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

/** In degrees. */
function hueOf(colour: string) {
  const [red, green, blue] = channels(colour);
  return (Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI;
}

describe.each(['light', 'dark'] as const)('the %s theme', (theme) => {
  test('gives no strand the hue of an error, even one that was saved with it', () => {
    const [presentation] = PRESENTATIONS;
    const board = blankBoard(presentation.genre, { width: 15, height: 1 });
    const rungs = Array.from({ length: 16 }, (_, dot) => board.graph.edgeFrom(dot, DOWN));
    const marks = marksWithLines(board.graph, rungs);
    presentation.lastColours?.set(board, marks.slice());
    const palette = paletteOf(theme, presentation);
    const { paths } = allShapes(board, presentation.appearance(board, marks, { strands: true }));
    const hues = new Set(paths.map(({ ink }) => hueOf(resolveInk(ink, palette))));
    expect(hues.size).toBeGreaterThan(5);
    for (const hue of hues) expect(Math.abs(hue - hueOf(palette.error))).toBeGreaterThan(45);
  });

  test.each(PRESENTATIONS)(
    'gives every mark of $genre.title a contrast of 3:1, and its text 4.5:1',
    (presentation) => {
      const { paper, grid: _, ...inks } = paletteOf(theme, presentation);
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
