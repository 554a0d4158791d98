import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Frontend } from '../../core/frontend.ts';
import { readDiagram } from '../../formats/diagram.ts';
import { BoardView } from './board-view.tsx';

export function Diagram({
  frontend,
  rows,
  label,
}: {
  frontend: Frontend;
  rows: readonly string[];
  label: string;
}): JSX.Element {
  const { board, marks } = useMemo(() => readDiagram(frontend.genre, rows), [frontend, rows]);
  return <BoardView frontend={frontend} board={board} marks={marks} label={label} />;
}
