import type { ComponentChildren, JSX, SVGAttributes } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Board } from '../../core/board.ts';
import type { Marks } from '../../core/marks.ts';
import type { Player } from '../../core/player.ts';
import type { Point, Shape } from '../../core/shapes.ts';
import { NO_OVERLAY, type Overlay } from '../../draw/overlays.ts';
import { colourOf } from './inks.ts';

/** Text is laid out badly at sizes below one unit, so a cell is many units wide. */
const UNIT = 100;

function scaled(length: number): number {
  return Math.round(length * UNIT * 10) / 10;
}

function element(shape: Shape): JSX.Element {
  const colour = colourOf(shape.ink);
  if (shape.kind === 'line') {
    const { width, role } = shape;
    const points = shape.points.map(({ x, y }) => `${scaled(x)},${scaled(y)}`).join(' ');
    const style = {
      stroke: colour,
      strokeLinecap: shape.squareEnds ? 'square' : undefined,
      strokeDasharray: shape.dashed ? `0.1 ${scaled(Math.max(width * 1.45, 0.2))}` : undefined,
    };
    return (
      <polyline
        class={role}
        points={points}
        stroke-width={scaled(width)}
        pathLength={role === 'pulse' ? 100 : undefined}
        style={style}
      />
    );
  }
  const { x, y } = shape.centre;
  if (shape.kind === 'text') {
    return (
      <text
        class={shape.role}
        x={scaled(x)}
        y={scaled(y + shape.size * 0.35)}
        font-size={scaled(shape.size)}
        style={{ fill: colour }}
      >
        {shape.text}
      </text>
    );
  }
  const { width, height, outline } = shape;
  return (
    <rect
      class={shape.role}
      x={scaled(x - width / 2)}
      y={scaled(y - height / 2)}
      width={scaled(width)}
      height={scaled(height)}
      rx={scaled(shape.radius)}
      style={outline ? { stroke: colour, strokeWidth: `${scaled(outline)}px` } : { fill: colour }}
    />
  );
}

/** Unchanged shapes keep their elements, so that Preact skips them. */
export function Shapes({ shapes }: { shapes: readonly Shape[] }): JSX.Element {
  return useMemo(() => <g>{shapes.map(element)}</g>, [shapes]);
}

export function pointOf(event: MouseEvent, svg: SVGSVGElement): Point {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
    svg.getScreenCTM()?.inverse(),
  );
  return { x: x / UNIT, y: y / UNIT };
}

export function pixelsPerCell(svg: SVGSVGElement): number {
  return (svg.getScreenCTM()?.a ?? 1) * UNIT;
}

function marginOf({ genre }: Pick<Board, 'genre'>): number {
  return genre.linesJoin === 'dots' ? 0.5 : 0.06;
}

interface Props extends SVGAttributes<SVGSVGElement> {
  readonly player: Player;
  readonly board: Board;
  readonly marks: Marks;
  readonly overlay?: Overlay;
  readonly label: string;
  readonly won?: boolean;
  readonly children?: ComponentChildren;
}

/** Any board, for play or as a diagram. */
export function BoardView({
  player,
  board,
  marks,
  overlay = NO_OVERLAY,
  label,
  won,
  children,
  ...rest
}: Props): JSX.Element {
  const layers = useMemo(() => player.draw(board, marks), [player, board, marks]);
  const pulse = useMemo(
    () =>
      won
        ? layers.marks
            .filter(({ role }) => role === 'line')
            .map((line): Shape => ({ ...line, ink: 'paper', role: 'pulse' }))
        : [],
    [layers, won],
  );
  const margin = marginOf(board);
  const [width, height] = [board.width, board.height].map((side) => scaled(side + 2 * margin));
  const inset = board.genre.linesJoin === 'dots' ? -scaled(margin) + 2 : 0;
  return (
    <svg
      class="board"
      role="img"
      aria-label={label}
      viewBox={`${-scaled(margin)} ${-scaled(margin)} ${width} ${height}`}
      {...rest}
    >
      <rect
        class={`sheet ${board.genre.linesJoin}`}
        x={inset}
        y={inset}
        width={scaled(board.width) - 2 * inset}
        height={scaled(board.height) - 2 * inset}
        rx={inset === 0 ? 6 : 22}
      />
      <Shapes shapes={layers.ground} />
      <Shapes shapes={overlay.under} />
      <Shapes shapes={layers.marks} />
      <Shapes shapes={pulse} />
      <Shapes shapes={overlay.over} />
      <Shapes shapes={layers.clues} />
      {children}
    </svg>
  );
}
