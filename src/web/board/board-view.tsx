import type { ComponentChildren, JSX, SVGAttributes } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Board } from '../../core/board.ts';
import type { Marks } from '../../core/marks.ts';
import type { Player } from '../../core/player.ts';
import type { Point, Shape } from '../../core/shapes.ts';
import { NO_OVERLAY, type Overlay } from '../../draw/overlays.ts';
import { elementOf, marginOf, scaled, UNIT } from '../../draw/svg.ts';
import { colourOf } from './inks.ts';

function element(shape: Shape): JSX.Element {
  const { tag: Tag, attributes, paint, text } = elementOf(shape);
  return (
    <Tag
      class={shape.role}
      pathLength={shape.role === 'pulse' ? 100 : undefined}
      style={{ [paint]: colourOf(shape.ink) }}
      {...attributes}
    >
      {text}
    </Tag>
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
