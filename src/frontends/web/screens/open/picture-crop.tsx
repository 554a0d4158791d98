import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Grid } from '../../../picture/grid.ts';

interface Props {
  readonly bitmap: ImageBitmap;
  readonly grid: Grid;
  /** The part to show, in cells from the grid's origin. */
  readonly box: readonly [left: number, top: number, width: number, height: number];
  readonly label: string;
}

const LONGEST_SIDE = 720;

/** A part of the picture, set straight. */
export function PictureCrop({ bitmap, grid, box, label }: Props): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [left, top, width, height] = box;
  const scale = LONGEST_SIDE / Math.max(width, height);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    const { origin, across, down } = grid;
    const toPicture = new DOMMatrix([
      across.x,
      across.y,
      down.x,
      down.y,
      origin.x + 0.5,
      origin.y + 0.5,
    ]);
    context.resetTransform();
    context.clearRect(0, 0, LONGEST_SIDE, LONGEST_SIDE);
    context.setTransform(
      new DOMMatrix().scale(scale).translate(-left, -top).multiply(toPicture.inverse()),
    );
    context.imageSmoothingQuality = 'high';
    context.drawImage(bitmap, 0, 0);
  }, [bitmap, grid, ...box]);
  return (
    <canvas
      ref={canvas}
      width={Math.round(width * scale)}
      height={Math.round(height * scale)}
      role="img"
      aria-label={label}
    />
  );
}
