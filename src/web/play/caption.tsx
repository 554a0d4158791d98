import type { JSX } from 'preact';
import type { Verdict } from '../../core/genre.ts';
import type { Game } from '../../game/game.ts';

const SOLUTIONS: Readonly<Record<Verdict, string>> = {
  unique: 'One solution',
  multiple: 'Several solutions',
  none: 'No solution',
  unknown: 'Solutions unknown',
};

function describe({ board, verdict }: Game): string {
  const rule = board.cover ? 'Fill every cell' : 'Cells may stay empty';
  const parts = [`${board.width}×${board.height}`, SOLUTIONS[verdict]];
  return (board.genre.extras.includes('cover') ? [...parts, rule] : parts).join(' · ');
}

/** Stands in for the preset picker above a puzzle from elsewhere. */
export function Caption({ game }: { game: Game | undefined }): JSX.Element {
  return <p class="caption">{game && describe(game)}</p>;
}
