import { createContext, type JSX } from 'preact';
import { useContext, useLayoutEffect, useRef } from 'preact/hooks';
import { LONGEST_SIDE } from '../../core/board.ts';
import type { LineShape, Point, Shape } from '../../core/shapes.ts';
import { Layer, SVG } from './layer.ts';

const ROWS_IN_BAND = 3;
const TILE = 20;

/**
 * A browser lays out and paints the whole of an SVG when any of it changes. So on a large board, each
 * band of rows of each layer is an SVG of its own, and this holds the view box that they share.
 */
export const Banding = createContext<string | undefined>(undefined);

function bandOf(shape: Shape): number {
  const { y } = shape.kind === 'line' ? shape.points[0] : shape.centre;
  return 1 + Math.floor(Math.max(y, 0) / ROWS_IN_BAND);
}

/** Cuts a path where it passes from one tile of the board to another, so that a change to it leaves most parts as they were. */
function partsOf(path: LineShape): LineShape[] {
  const { points } = path;
  const tileOf = ({ x, y }: Point): number =>
    Math.floor(y / TILE) * LONGEST_SIDE + Math.floor(x / TILE);
  const parts: LineShape[] = [];
  for (let start = 0, end = 1; end < points.length; end++) {
    if (end < points.length - 1 && tileOf(points[end]) === tileOf(points[end - 1])) continue;
    parts.push({ ...path, points: points.slice(start, end + 1) });
    start = end;
  }
  return parts;
}

function Bands({ shapes, viewBox, isWhole, isPassing }: Props & { viewBox: string }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  const { current: layers } = useRef<Layer[]>([]);
  useLayoutEffect(() => {
    const bands = layers.map((): Shape[] => []);
    for (const shape of shapes) {
      // Paths run anywhere, so they have the first band to themselves, under the rest.
      if (shape.kind === 'line' && shape.role === 'line') (bands[0] ??= []).push(...partsOf(shape));
      else (bands[isWhole ? 0 : bandOf(shape)] ??= []).push(shape);
    }
    while (layers.length < bands.length) {
      const svg = document.createElementNS(SVG, 'svg');
      svg.setAttribute('viewBox', viewBox);
      holder.current?.append(svg);
      layers.push(new Layer(svg));
    }
    layers.forEach((layer, band) => layer.show(bands[band] ?? []));
  }, [shapes]);
  useLayoutEffect(
    () => layers.forEach(({ parent }) => parent.setAttribute('viewBox', viewBox)),
    [viewBox],
  );
  return (
    <div
      ref={holder}
      class={isPassing ? 'drawing bands passing' : 'drawing bands'}
      aria-hidden="true"
    />
  );
}

function Group({ shapes, isPassing }: Props): JSX.Element {
  const group = useRef<SVGGElement>(null);
  const layer = useRef<Layer>(undefined);
  useLayoutEffect(() => {
    if (group.current) (layer.current ??= new Layer(group.current)).show(shapes);
  }, [shapes]);
  return <g ref={group} class={isPassing ? 'passing' : undefined} aria-hidden="true" />;
}

interface Props {
  readonly shapes: readonly Shape[];
  /** For shapes that overlap, and so must keep their order. */
  readonly isWhole?: boolean;
  /** For what only points things out, and so is not printed. */
  readonly isPassing?: boolean;
}

/** A layer of shapes. A large board has thousands, too many to pass through a virtual DOM on each step of a stroke. */
export function Shapes(props: Props): JSX.Element {
  const viewBox = useContext(Banding);
  return viewBox === undefined ? <Group {...props} /> : <Bands {...props} viewBox={viewBox} />;
}
