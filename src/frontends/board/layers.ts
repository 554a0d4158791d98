import type { Board } from '../../core/board.ts';
import type { Shape } from '../../core/shapes.ts';
import { TileGrid } from '../../core/tiles.ts';
import { scaled } from '../../drawing/svg.ts';
import { createSvg, htmlIn } from './dom.ts';
import { ShapeList } from './shape-list.ts';

/** From the bottom up. A genre draws some, and the rest point things out. */
const LAYERS = [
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

const MOST_CELLS_UNTILED = 225;
const TILE_SIDE = 9;

/**
 * The elements that hold a board's shapes. A browser paints the whole of an SVG when any of it changes.
 * So on a large board each tile of each layer is an SVG of its own, laid over the main one.
 */
export class LayerStack {
  readonly grid: TileGrid;
  private readonly svg: SVGSVGElement;
  private readonly isTiled: boolean;
  private readonly layers = new Map<LayerName, { element: Element; lists: ShapeList[] }>();
  private readonly tileSvgs: SVGSVGElement[] = [];

  /** `frame` is a positioned element that the SVG fills. Without one, the board is never tiled. */
  constructor(board: Board, svg: SVGSVGElement, frame: HTMLElement | undefined) {
    const holder = board.clues.length > MOST_CELLS_UNTILED ? frame : undefined;
    this.svg = svg;
    this.isTiled = holder !== undefined;
    this.grid = new TileGrid(board, holder && TILE_SIDE);
    for (const name of LAYERS) {
      const element = holder
        ? htmlIn(svg)('div', { class: `drawing tiled layer-${name}`, 'aria-hidden': true })
        : createSvg(svg, 'g', { class: `layer-${name}` });
      (holder ?? svg).append(element);
      this.layers.set(name, { element, lists: [] });
    }
  }

  /** A layer that is not drawn by tiles has all of its shapes in the first. */
  show(name: LayerName, shapes: readonly Shape[], tile: number = 0): void {
    const layer = this.layers.get(name);
    if (!layer || (shapes.length === 0 && !layer.lists[tile])) return;
    layer.lists[tile] ??= new ShapeList(this.parentIn(layer.element, tile));
    layer.lists[tile].show(shapes);
  }

  setViewBox(viewBox: string): void {
    for (const svg of [this.svg, ...this.tileSvgs]) svg.setAttribute('viewBox', viewBox);
  }

  remove(): void {
    for (const { element } of this.layers.values()) element.remove();
  }

  private parentIn(layer: Element, tile: number): SVGElement {
    if (!this.isTiled) return layer as SVGGElement;
    const svg = createSvg(layer, 'svg', {
      viewBox: this.svg.getAttribute('viewBox') ?? undefined,
    });
    const group = createSvg(svg, 'g');
    const { columns } = this.grid;
    const [x, y] = [tile % columns, Math.floor(tile / columns)].map((n) =>
      scaled(n * TILE_SIDE - 0.5),
    );
    const side = scaled(TILE_SIDE + 1.5);
    // An unseen square keeps the tile's bounds constant. Otherwise the browser sorts all its layers again at each change.
    svg.append(createSvg(svg, 'rect', { x, y, width: side, height: side, fill: '#0000' }), group);
    layer.append(svg);
    this.tileSvgs.push(svg);
    return group;
  }
}
