// A player's lines through a cell, and what the cell shows apart from them.
import type { Point } from '../core/shapes.ts';
import type { Sampler } from './grid.ts';
import { contrast, MARK_CONTRAST, type Colour } from './pixels.ts';

/** A line from a cell's centre through the middle of one of its sides. */
export interface Exit {
  readonly way: Point;
  readonly colour: Colour;
  /** Half of its width, in cells. */
  readonly reach: number;
}

const WAYS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];
/** What is wider than this lies along the side, as a wall does. */
const WIDEST_REACH = 0.44;

/** `sample` measures from the cell's centre. */
export function exitsOf(sample: Sampler, ground: Colour): Exit[] {
  return WAYS.flatMap((way) => {
    const at = (along: number, aside: number): Colour =>
      sample(way.x * along + way.y * aside, way.y * along + way.x * aside);
    const colour = at(0.43, 0);
    const depth = contrast(colour, ground);
    const isLine = (along: number, aside: number): boolean =>
      contrast(at(along, aside), colour) < depth / 2;
    if (depth < MARK_CONTRAST || !isLine(0.35, 0) || !isLine(0.57, 0)) return [];
    let reach = 0;
    while (reach < WIDEST_REACH && (isLine(0.43, reach) || isLine(0.43, -reach))) reach += 0.02;
    return reach < WIDEST_REACH ? [{ way, colour, reach }] : [];
  });
}

/** How far a colour is from every mixture of two others. */
function contrastWithBlend(colour: Colour, from: Colour, to: Colour): number {
  let [along, length] = [0, 0];
  for (let channel = 0; channel < 3; channel++) {
    along += (colour[channel] - from[channel]) * (to[channel] - from[channel]);
    length += (to[channel] - from[channel]) ** 2;
  }
  const share = Math.min(1, Math.max(0, along / length));
  const blend = (channel: number): number => from[channel] + (to[channel] - from[channel]) * share;
  return contrast(colour, [blend(0), blend(1), blend(2)]);
}

/** The cell with its lines rubbed out. Both samplers measure from its centre. */
export function withoutPaths(sample: Sampler, ground: Colour, exits: readonly Exit[]): Sampler {
  // A line that passes through may curve. One that ends here is straight, and may have a clue of its own colour.
  const isBeside = ({ way, reach }: Exit, x: number, y: number): boolean => {
    const along = Math.max(0, x * way.x + y * way.y);
    return (
      exits.length > 1 || Math.hypot(x - along * way.x, y - along * way.y) < reach * 1.2 + 0.04
    );
  };
  return (x, y) => {
    const colour = sample(x, y);
    const isPath = (exit: Exit): boolean =>
      isBeside(exit, x, y) &&
      contrastWithBlend(colour, ground, exit.colour) <
        Math.max(MARK_CONTRAST, contrast(exit.colour, ground) * 0.3);
    return exits.some(isPath) ? ground : colour;
  };
}
