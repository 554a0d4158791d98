import { recentValues } from '../caches.ts';
import { layoutOf, type Layout } from '../layout.ts';
import type { Size } from '../polygons.ts';
import { cut } from './cut.ts';
import { layoutInLoopy, sizeInLoopy } from './loopy.ts';
import { isTilingName, type TilingName } from './names.ts';
import { PENROSE, repeated, type Tiling } from './patches.ts';
import { PERIODIC_TILINGS } from './periodic.ts';

/** A narrower board would not show its tiling. */
export const SHORTEST_TILED_SIDE = 4;
export const LONGEST_TILED_SIDE = 40;

export function tilingNamed(name: TilingName): Tiling {
  return name === 'penrose' ? PENROSE : repeated(PERIODIC_TILINGS[name]);
}

const layouts = recentValues<Layout>();
const loopyLayouts = recentValues<Layout | undefined>();

/** The board of about width × height cells on a tiling. Every size from the shortest side to the longest has one. */
export function layoutOfTiling(tiling: TilingName, { width, height }: Size): Layout {
  const outline = `${width}x${height}`;
  return layouts(`${tiling} ${outline}`, () => {
    const cells = cut(tilingNamed(tiling), { width, height });
    if (!cells) throw new Error(`no ${outline} board could be cut from ${tiling}`);
    return { tiling, outline, ...layoutOf(cells) };
  });
}

/** The board that a tiling and an outline name, if they name one. */
export function namedLayout(tiling: string, outline: string): Layout | undefined {
  if (!isTilingName(tiling)) return undefined;
  const repeats = sizeInLoopy(outline);
  if (repeats) return loopyLayouts(`${tiling} ${outline}`, () => layoutInLoopy(tiling, repeats));
  const [, width, height] = (/^([1-9]\d?)x([1-9]\d?)$/.exec(outline) ?? []).map(Number);
  const isSide = (side: number): boolean =>
    side >= SHORTEST_TILED_SIDE && side <= LONGEST_TILED_SIDE;
  return isSide(width) && isSide(height) ? layoutOfTiling(tiling, { width, height }) : undefined;
}
