import type { Shape, TextShape } from '../../core/shapes.ts';
import type { Point } from '../../grid/polygons.ts';

/** What print-on-demand services ask for, in points. */
export const SMALLEST_TEXT = 7;
export const THINNEST_LINE = 0.75;

/** A part of a page, in points from its top left. */
export interface Area extends Point {
  readonly width: number;
  readonly height: number;
}

/** `y` is the middle of the line of text. */
export function words(
  text: string,
  x: number,
  y: number,
  size: number,
  style: Pick<TextShape, 'align' | 'light'> = {},
): TextShape {
  return { kind: 'text', centre: { x, y }, text, size, ink: 'ink', ...style };
}

export function rule(x: number, y: number, toX: number): Shape {
  return {
    kind: 'line',
    points: [
      { x, y },
      { x: toX, y },
    ],
    width: THINNEST_LINE,
    ink: 'ink',
  };
}

/** Never under the true width. It needs no font, so the preview and the PDF break their lines alike. */
export function widthOf(text: string, size: number): number {
  const ems = Array.from(text, (character): number =>
    /[MWmw@%—ÆæŒœ]/.test(character)
      ? 1.05
      : /[ iljtf.,:;'’!·]/.test(character)
        ? 0.36
        : /\p{Ll}/u.test(character)
          ? 0.62
          : 0.8,
  );
  return ems.reduce((sum, each) => sum + each, 0) * size;
}

export function wrapped(text: string, size: number, width: number): string[] {
  const lines = [''];
  // A word too long for any line is broken.
  const longest = Math.max(1, Math.floor(width / widthOf('W', size)));
  const parts = text
    .split(' ')
    .flatMap((word) =>
      widthOf(word, size) > width ? (word.match(new RegExp(`.{1,${longest}}`, 'gu')) ?? []) : word,
    );
  for (const part of parts) {
    const longer = `${lines[lines.length - 1]} ${part}`.trim();
    if (widthOf(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(part);
  }
  return lines;
}

export const LEADING = 1.35;

/** Set from the top of an area. Returns its shapes, and where it ends. */
export function paragraph(
  text: string,
  { x, y, width }: Omit<Area, 'height'>,
  size: number,
  light: boolean = true,
): { shapes: Shape[]; bottom: number } {
  const lines = wrapped(text, size, width);
  return {
    shapes: lines.map((line, index) =>
      words(line, x, y + (index + 0.5) * size * LEADING, size, { align: 'start', light }),
    ),
    bottom: y + lines.length * size * LEADING,
  };
}

/** One line, cut short if it must be. */
export function clipped(text: string, size: number, width: number): string {
  if (widthOf(text, size) <= width) return text;
  const characters = Array.from(text);
  while (characters.length > 0 && widthOf(`${characters.join('')}…`, size) > width)
    characters.pop();
  return `${characters.join('').trimEnd()}…`;
}
