import type { ComponentChildren, JSX, SVGAttributes } from 'preact';
import { useMemo } from 'preact/hooks';
import { allShapes } from '../../core/appearance.ts';
import type { Board, Size } from '../../core/board.ts';
import type { Marks } from '../../core/marks.ts';
import type { Aids, Frontend } from '../../core/frontend.ts';
import type { Point, Shape } from '../../core/shapes.ts';
import { NO_OVERLAY, type Overlay } from '../../draw/overlays.ts';
import { marginOf, scaled, UNIT } from '../../draw/svg.ts';
import { Banding, Shapes } from './shapes.tsx';

const MOST_CELLS_UNBANDED = 225;

export function pointOf(event: Pick<MouseEvent, 'clientX' | 'clientY'>, svg: SVGSVGElement): Point {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
    svg.getScreenCTM()?.inverse(),
  );
  return { x: x / UNIT, y: y / UNIT };
}

export function pixelsPerCell(svg: SVGSVGElement): number {
  return (svg.getScreenCTM()?.a ?? 1) * UNIT;
}

interface Props extends SVGAttributes<SVGSVGElement> {
  readonly frontend: Frontend;
  readonly board: Board;
  readonly marks: Marks;
  readonly aids?: Aids;
  /** Goes over the marks, and under the overlay. */
  readonly inked?: readonly Shape[];
  /** The part to show, in cells, if not the whole. */
  readonly view?: Point & Size;
  readonly overlay?: Overlay;
  /** Whether it fills a positioned element, over which more SVGs can be laid. */
  readonly inFrame?: boolean;
  readonly label: string;
  readonly won?: boolean;
  readonly children?: ComponentChildren;
}

/** Any board, for play or as a diagram. */
export function BoardView({
  frontend,
  board,
  marks,
  aids,
  inked = NO_OVERLAY.over,
  view,
  overlay = NO_OVERLAY,
  inFrame,
  label,
  won,
  children,
  ...rest
}: Props): JSX.Element {
  const layers = useMemo(
    () => allShapes(board, frontend.appearance(board, marks, aids)),
    [frontend, board, marks, aids],
  );
  const pulse = useMemo(
    () =>
      won ? layers.paths.map((line): Shape => ({ ...line, ink: 'paper', role: 'pulse' })) : [],
    [layers, won],
  );
  const margin = marginOf(board);
  const { x, y, width, height } = view ?? {
    x: -margin,
    y: -margin,
    width: board.width + 2 * margin,
    height: board.height + 2 * margin,
  };
  const inset = board.genre.linesJoin === 'dots' ? -scaled(margin) + 2 : 0;
  const viewBox = [x, y, width, height].map(scaled).join(' ');
  const isBanded = inFrame && board.clues.length > MOST_CELLS_UNBANDED;
  const drawing = (
    <>
      <Shapes shapes={layers.wash} />
      <Shapes shapes={layers.ground} />
      <Shapes shapes={overlay.under} isWhole isPassing />
      <Shapes shapes={layers.paths} />
      <Shapes shapes={layers.marks} />
      <Shapes shapes={inked} isWhole />
      <Shapes shapes={pulse} isWhole />
      <Shapes shapes={overlay.over} isWhole isPassing />
      <Shapes shapes={layers.clues} />
      {children}
    </>
  );
  return (
    <>
      <svg class="board drawing" role="img" aria-label={label} viewBox={viewBox} {...rest}>
        <rect
          class={`sheet ${board.genre.linesJoin}`}
          x={inset}
          y={inset}
          width={scaled(board.width) - 2 * inset}
          height={scaled(board.height) - 2 * inset}
          rx={inset === 0 ? 6 : 22}
        />
        {!isBanded && drawing}
      </svg>
      {isBanded && <Banding.Provider value={viewBox}>{drawing}</Banding.Provider>}
    </>
  );
}
