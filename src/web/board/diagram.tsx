import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Player } from '../../core/player.ts';
import { readPicture } from '../../formats/picture.ts';
import { BoardView } from './board-view.tsx';

export function Diagram({
  player,
  rows,
  label,
}: {
  player: Player;
  rows: readonly string[];
  label: string;
}): JSX.Element {
  const { board, marks } = useMemo(() => readPicture(player.genre, rows), [player, rows]);
  return <BoardView player={player} board={board} marks={marks} label={label} />;
}
