import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Board } from '../../../core/board.ts';
import { readDiagram } from '../../../core/diagram.ts';
import type { Genre } from '../../../core/genre.ts';
import { emptyMarks, type Marks } from '../../../core/marks.ts';
import { BoardRenderer } from '../../board/renderer.ts';
import { presentationFor } from '../../library/presentations.ts';

interface StaticBoardProps {
  readonly board: Board;
  readonly marks?: Marks | undefined;
  readonly label: string;
}

/** A board that is only looked at. */
export function StaticBoard({ board, marks, label }: StaticBoardProps): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const renderer = useRef<BoardRenderer>(undefined);
  useLayoutEffect(() => {
    if (svg.current) renderer.current ??= new BoardRenderer(svg.current);
    renderer.current?.draw({
      presentation: presentationFor(board.genre),
      board,
      marks: marks ?? emptyMarks(board.graph),
    });
  }, [board, marks]);
  return <svg ref={svg} class="board drawing" role="img" aria-label={label} />;
}

export function DiagramBoard({
  genre,
  rows,
  label,
}: {
  genre: Genre;
  rows: readonly string[];
  label: string;
}): JSX.Element {
  return <StaticBoard {...useMemo(() => readDiagram(genre, rows), [genre, rows])} label={label} />;
}
