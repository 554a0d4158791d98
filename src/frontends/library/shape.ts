import { SHAPE_NAMES, type Genre, type Recipe, type ShapeName } from '../../core/genre.ts';
import { refuseOption } from '../../core/options.ts';
import { eitherOf } from '../../core/words.ts';
import { readUnfinished } from '../../formats/text/pattern.ts';
import { quoted } from '../../formats/text/reading.ts';
import { GENRES } from '../../genres/registry.ts';
import type { Size } from '../../grid/polygons.ts';

export function shapeNamed(text: string): ShapeName | undefined {
  return SHAPE_NAMES.find((name) => name === text.trim().toLowerCase());
}

/** Reads a shape's name, or a grid or puzzle whose holes and walls are the shape. Only the second has a size. */
export function readShape(text: string, genre: Genre): { shape: Recipe['shape']; size?: Size } {
  const { title, limits } = genre;
  if (limits.shapes.length === 0) refuseOption(`${title} has no shapes`);
  const name = shapeNamed(text);
  if (name) return { shape: name };
  if (/^\s*[\p{L}-]*\s*$/u.test(text))
    refuseOption(
      `the shape ${quoted(text)} is not ${eitherOf([...limits.shapes, 'a grid with # for each hole'])}`,
    );
  const { width, height, graph, walls } = readUnfinished(text, genre, GENRES, 'shape');
  return { shape: { holes: graph.holes, walls }, size: { width, height } };
}
