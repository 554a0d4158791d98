import type { Genre, Preset } from '../../core/genre.ts';
import type { Marks } from '../../core/marks.ts';
import { writePuzzle } from '../../formats/json.ts';
import { writeLinkPath } from '../../formats/link.ts';
import type { Reading } from '../../formats/reading.ts';
import { addDays, dailyRecipe, type Day } from '../../game/daily.ts';
import type { Deal } from '../../game/game.ts';
import type { Slot } from '../../game/session.ts';
import { today } from '../today.ts';
import { makeAhead, randomId, takeReady, type Order } from '../workers/supply.ts';

/** Where a board's puzzles come from, and where its game is kept. */
export interface Source extends Slot {
  /** Present where New gives another puzzle. */
  readonly preset?: Preset;
  readonly day?: Day;
  /** Progress that came with a link. */
  readonly marks?: Marks;
  /** What the player is waiting for, and what to say if it never comes. */
  readonly task: string;
  readonly failure: string;
  readonly prepare: () => Promise<void>;
  readonly take: () => Deal | undefined;
}

export const DAILY = 'daily';

function secondsNow(): number {
  return Math.floor(Date.now() / 1000);
}

function supplied(genre: Genre, slot: string, order: Order): Pick<Source, 'prepare' | 'take'> {
  const key = `${genre.name}:${slot}`;
  return { prepare: () => makeAhead(key, genre, order), take: () => takeReady(key) };
}

export function presetSource(genre: Genre, preset: Preset): Source {
  const { id, width, height, level } = preset;
  return {
    game: id,
    results: id,
    stamp: () => ({ at: secondsNow() }),
    preset,
    task: `Making a new ${width}×${height} ${level} puzzle`,
    failure: 'No puzzle could be made.',
    ...supplied(genre, id, (service, onDraft) =>
      service.make(genre.name, preset, randomId(), onDraft),
    ),
  };
}

export function dailySlot(day: Day): string {
  return `${DAILY}-${day}`;
}

const openedOnTheirDay = new Set<string>();

/** The day is the seed. A sitting that began on the day counts for the streak, even if it runs past midnight. */
export function dailySource(genre: Genre, day: Day): Source {
  const game = dailySlot(day);
  const key = `${genre.name}:${game}`;
  if (day === today.peek()) openedOnTheirDay.add(key);
  const isLate = (): boolean => !openedOnTheirDay.has(key) || today.peek() > addDays(day, 1);
  return {
    game,
    results: DAILY,
    stamp: () => ({ at: secondsNow(), ...(isLate() && { late: true }) }),
    day,
    task: 'Making the daily puzzle',
    failure: 'No puzzle could be made.',
    ...supplied(genre, game, (service, onDraft) =>
      service.make(genre.name, dailyRecipe(genre, day), day, onDraft),
    ),
  };
}

/** Each opened puzzle keeps its own game, under its link, and counts in no statistics. */
export function linkSource({ board, marks }: Reading): Source {
  const game = writeLinkPath(board);
  return {
    game,
    marks,
    task: 'Finding out how many solutions this puzzle has',
    failure: 'The puzzle could not be opened.',
    ...supplied(board.genre, game, (service) => service.examine(writePuzzle(board))),
  };
}
