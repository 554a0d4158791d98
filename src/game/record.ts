import { NONE } from '../core/lattice.ts';
import type { Game } from './game.ts';
import { changeCount, type Change, type History, type Move, type MoveRecord } from './history.ts';

// What the site keeps of a solve beyond its marks, so that the solve can be reviewed.

/** Every stroke saves the whole game. So once its detours hold this many moves and changes, later ones are forgotten. */
export const MOST_IN_DETOURS = 3000;

function flattened(moves: readonly Move[]): Move[] {
  return moves.flatMap(({ detour = [], ...move }) => [...detour, move]);
}

function sizeOf(moves: readonly Move[]): number {
  return moves.reduce((sum, move) => sum + 1 + changeCount(move), 0);
}

/** The fewest changes that take back all of these. */
function reversed(changes: readonly Change[]): Change[] {
  const byPlace = new Map<number, Change>();
  for (const [place, before, after] of changes)
    byPlace.set(place, [place, after, byPlace.get(place)?.[2] ?? before]);
  return [...byPlace.values()].filter(([, before, after]) => before !== after);
}

/** The moves that Redo is about to lose. Undo is not timed, so it takes the time of the move that follows it. */
function detourOf({ moves, done }: History, at: number): Move[] | undefined {
  if (done === moves.length) return undefined;
  const dropped = flattened(moves.slice(done));
  const changes = reversed(dropped.flatMap((move) => move.changes));
  const annotations = reversed(dropped.flatMap((move) => move.annotations ?? []));
  const undoing: Move = { changes, anchor: NONE, at, by: 'undo' };
  const detour = [...dropped, annotations.length > 0 ? { ...undoing, annotations } : undoing];
  const kept = moves.slice(0, done).flatMap((move) => move.detour ?? []);
  return sizeOf(kept) + sizeOf(detour) <= MOST_IN_DETOURS ? detour : undefined;
}

/** The record of a game's next move. Its time is in whole tenths of a second, as it will be saved. */
export function recordMove({ history, elapsed, trial }: Game, maker: Move['by']): MoveRecord {
  const by = maker ?? (trial === undefined ? undefined : 'trial');
  const at = elapsed - (elapsed % 100);
  const detour = detourOf(history, at);
  return { at, ...(by && { by }), ...(detour && { detour }) };
}

/** The moves that are done, each after its detour. Their changes, made in order on a bare board, replay the solve. */
export function movesAsPlayed({ moves, done }: History): Move[] {
  return flattened(moves.slice(0, done));
}
