import { beforeEach, expect, test } from 'vitest';
import { Player } from '../../../test/support/player.ts';
import { repositoryOf } from '../../../test/support/storage.ts';
import { readDiagram } from '../../core/diagram.ts';
import { emptyMarks, LINE } from '../../core/marks.ts';
import { dailySlot } from '../state/daily.ts';
import type { Game } from '../state/game.ts';
import { onlyGame } from '../state/saved-games.ts';
import { slitherlink } from '../../genres/slitherlink/rules.ts';

const { board, marks: solution } = readDiagram(slitherlink, ['+-+-+ +', '|3 3|  ', '+-+-+ +']);
const oneLine = emptyMarks(board.graph).with(0, LINE);

let storage: ReturnType<typeof repositoryOf>;
let now: number;

beforeEach(() => {
  storage = repositoryOf();
  now = new Date('2026-03-09T12:00').getTime();
});

function open(slot = 'warm-up') {
  return new Player(
    slitherlink,
    slot,
    storage.reopen(),
    () => now,
    () => new Date(now),
  );
}

function play(player: Player, id: string, marks?: Uint8Array) {
  player.begin({ id, board, verdict: 'unique', solution });
  if (marks) player.play(marks);
  return player.game as Game;
}

function daily(day: string, marks?: Uint8Array) {
  now = new Date(`${day}T12:00`).getTime();
  const player = open(dailySlot(day));
  return { player, game: play(player, day, marks) };
}

test('continuing one puzzle abandons the one that makes way, if that was begun', () => {
  const player = open();
  const first = play(player, 'first', oneLine);
  play(player, 'untouched');
  player.slot.resume(first);
  expect(player.slot.results).toEqual([]);
  play(player, 'second', oneLine);
  player.slot.resume(first);
  expect([player.game?.id, player.slot.results.map(({ id }) => id)]).toEqual(['first', ['second']]);
});

test('a streak is at stake only while giving up would end it', () => {
  const player = open();
  const won = play(player, 'won', solution);
  const next = play(player, 'next', oneLine);
  expect([won, next].map((game) => player.slot.streakAtStake(game))).toEqual([0, 1]);
  expect(player.slot.isAbandonedByRemoval(next)).toBe(true);
  player.slot.remove(next);
  expect([player.statistics.abandoned, player.slot.streakAtStake(next)]).toEqual([1, 0]);
});

test('a daily streak is at stake until the day after, if the puzzle was begun on its day', () => {
  daily('2026-03-09', solution);
  const { player, game: untouched } = daily('2026-03-10');
  player.play(oneLine);
  const stakes = ['10', '11', '12'].map((day) => {
    now = new Date(`2026-03-${day}T12:00`).getTime();
    return [untouched, player.game as Game].map((game) => player.slot.streakAtStake(game));
  });
  expect(stakes).toEqual([
    [1, 1],
    [0, 1],
    [0, 0],
  ]);
});

test('a stroke that is begun before midnight claims its day', () => {
  const { player } = daily('2026-03-09');
  player.session.dispatch({ type: 'preview', marks: oneLine });
  now = new Date('2026-03-10T00:00:01').getTime();
  player.play(oneLine);
  expect(player.game?.begunOn).toBe('2026-03-09');
});

test('a game is removed although another window has saved its clock since the list was read', () => {
  const player = open();
  play(player, 'left', oneLine);
  play(player, 'in play', oneLine);
  const { slot } = open();
  const [left] = slot.read()?.replaced ?? [];
  const inPlay = slot.read()?.game as Game;
  now += 5000;
  player.setVisible(false);
  for (const game of [left, inPlay]) slot.remove(game);
  expect(slot.read()).toBeUndefined();
});

test('a daily that is removed loses its marks, but not its hint, its clock or its day', () => {
  const { player, game } = daily('2026-03-09', oneLine);
  player.slot.write(onlyGame({ ...game, hinted: true, elapsed: 60_000 }));
  player.slot.remove(game);
  expect(player.game).toMatchObject({ history: { moves: [] }, begunOn: '2026-03-09' });
  player.play(solution);
  expect(player.slot.results).toMatchObject([{ hinted: true, time: 60_000 }]);
});
