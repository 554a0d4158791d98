import type { Board } from '../../core/board.ts';
import type { Shape } from '../../core/shapes.ts';
import { TileGrid } from '../../core/tiles.ts';
import { scaled } from '../../drawing/svg.ts';
import { createSvg } from './dom.ts';
import { ShapeList } from './shape-list.ts';
import type { View } from './viewport.ts';

/** From the bottom up. A genre draws some, and the rest point things out. */
export const LAYERS = [
  'wash',
  'shades',
  'ground',
  'under',
  'corners',
  'paths',
  'marks',
  'trial',
  'pulse',
  'over',
  'clues',
  'pointer',
  'nudge',
] as const;

export type LayerName = (typeof LAYERS)[number];

/** What holds a board's shapes on a screen. */
export interface LayerStack {
  readonly grid: TileGrid;
  /** A layer that is not drawn by tiles has all of its shapes in the first. */
  show(name: LayerName, shapes: readonly Shape[], tile?: number): void;
  /** Follows the last `show` of a change. */
  finish?(): void;
  setView(view: View): void;
  remove(): void;
}

export function setViewBox(svg: SVGSVGElement, { x, y, width, height }: View): void {
  svg.setAttribute('viewBox', [x, y, width, height].map(scaled).join(' '));
}

/** Adds a layer's group to an SVG. */
export function addLayer(svg: SVGSVGElement, name: LayerName): ShapeList {
  return new ShapeList(svg.appendChild(createSvg(svg, 'g', { class: `layer-${name}` })));
}

/** An element for each shape, all in the board's own SVG. */
export class SvgStack implements LayerStack {
  readonly grid: TileGrid;
  private readonly svg: SVGSVGElement;
  private readonly lists: ReadonlyMap<LayerName, ShapeList>;

  constructor(board: Board, svg: SVGSVGElement) {
    this.grid = new TileGrid(board);
    this.svg = svg;
    this.lists = new Map(LAYERS.map((name) => [name, addLayer(svg, name)]));
  }

  show(name: LayerName, shapes: readonly Shape[]): void {
    this.lists.get(name)?.show(shapes);
  }

  setView(view: View): void {
    setViewBox(this.svg, view);
  }

  remove(): void {
    this.svg.replaceChildren();
  }
}
