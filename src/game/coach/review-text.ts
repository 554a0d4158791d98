import { LINE, UNKNOWN } from '../../core/marks.ts';
import { counted } from '../../core/words.ts';
import type { Move } from '../state/history.ts';
import { formatTime } from '../state/statistics.ts';
import type { Moment } from './moments.ts';

// Each sentence here says only what the record of the moves shows.

export const MOMENT_NAMES: Readonly<Record<Moment['kind'], string>> = {
  stall: 'Stall',
  mistake: 'Mistake',
  hint: 'Hint',
  reveal: 'Reveal',
  hardest: 'Hardest',
};

const MOVE_NAMES: Readonly<Record<NonNullable<Move['by']>, string>> = {
  hint: 'by a hint',
  reveal: 'by Reveal',
  undo: 'by Undo',
  redo: 'by Redo',
  check: 'after Check',
  command: 'by a button',
  trial: 'in a trial',
  kept: 'in a trial, then kept',
};

const MENDINGS: Readonly<Partial<Record<NonNullable<Move['by']>, string>>> = {
  hint: 'A hint took it away',
  check: 'You had Check take it away',
  undo: 'You undid it',
  command: 'You cleared it',
};

function mending(moves: readonly Move[], made: number, mendedBy: number): string {
  const { by, at } = moves[mendedBy];
  if (by === 'reveal') return 'It was still there when you pressed Reveal.';
  const between = moves
    .slice(made + 1, mendedBy)
    .filter((move) => move.by !== 'undo' && move.by !== 'redo').length;
  const later = between > 0 ? `after ${counted(between, 'more move')}` : 'before going on';
  // A move without a time does not always say what made it either.
  const unnamed = at === undefined ? 'It came off the board' : 'You took it away';
  return `${(by && MENDINGS[by]) ?? unnamed} ${later}.`;
}

export function isMidStroke({ leadUp = [] }: Moment): boolean {
  return leadUp.some(([, , mark]) => mark !== UNKNOWN);
}

export function describeMoment(moment: Moment, moves: readonly Move[]): string {
  const move = `move ${moment.after + 1}`;
  const when = isMidStroke(moment) ? 'part of the way through' : 'in';
  switch (moment.kind) {
    case 'stall':
      return `Your longest pause was ${formatTime(moment.milliseconds)}, before ${move}.`;
    case 'mistake': {
      const { after, made, mendedBy } = moment;
      const mark = made.mark === LINE ? 'line' : 'cross';
      return `Your first mistake was the ringed ${mark}, ${when} ${move}. ${mending(moves, after, mendedBy)}`;
    }
    case 'hint':
      return `The first move that a hint made for you was ${move}.`;
    case 'reveal':
      return `You pressed Reveal here, after ${counted(moment.after, 'move')}.`;
    case 'hardest':
      return `The line that took the hardest reasoning to be sure of came ${when} ${move}.`;
  }
}

export function describeLeftOut(count: number): string {
  if (count === 0) return '';
  return `${counted(count, 'mark is', 'marks are')} left out here, as the solution lacks ${count > 1 ? 'them' : 'it'}.`;
}

/** Where a replay has got to, when so many moves have been made. */
export function describeMove(moves: readonly Move[], done: number): string {
  const { at, by } = moves[done - 1] ?? {};
  const parts = [
    done > 0 ? `Move ${done} of ${moves.length}` : 'The start',
    at !== undefined && formatTime(at),
  ];
  return [...parts, by && MOVE_NAMES[by]].filter(Boolean).join(' · ');
}

export function describeSolve(moves: readonly Move[], moments: readonly Moment[]): string {
  if (moves.length === 1 && moves[0].by === 'command')
    return 'The moves of this solve were not kept, so there is nothing to replay.';
  const untimed = moves.filter(({ at }) => at === undefined).length;
  const some = untimed < moves.length ? 'Some of its' : 'Its';
  return [
    moments.length > 0
      ? `${counted(moments.length, 'moment')} in this solve ${moments.length > 1 ? 'are' : 'is'} worth a second look.`
      : 'Nothing in the record of this solve needs a second look.',
    untimed > 0 && `${some} moves were saved without their times.`,
  ]
    .filter(Boolean)
    .join(' ');
}
