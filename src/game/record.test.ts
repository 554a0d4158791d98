import { expect, test } from 'vitest';
import { Player } from '../../test/support/player.ts';
import { repositoryOf } from '../../test/support/storage.ts';
import { readDiagram } from '../core/diagram.ts';
import { CROSS, emptyMarks, LINE, UNKNOWN } from '../core/marks.ts';
import { engineFor } from '../genres/engines.ts';
import { dailySlot } from './daily.ts';
import type { Game } from './game.ts';
import { MOST_IN_DETOURS, movesAsPlayed } from './record.ts';

const { genre } = engineFor('slitherlink');
const { board, marks: solution } = readDiagram(genre, ['+-+-+ +', '|3 3|  ', '+-+-+ +']);
const blank = emptyMarks(board.lattice);

const played = (player: Player) => movesAsPlayed((player.game as Game).history);

function start(now = () => 0, slot = 'warm-up', id = 'one', { reopen } = repositoryOf()) {
  const player = new Player(genre, slot, reopen(), now);
  if (!player.game) player.begin({ id, board, verdict: 'unique', solution });
  return player;
}

test('a solve is replayed with its times, its makers and the moves that were undone', () => {
  let time = 0;
  const storage = repositoryOf();
  const player = start(() => time, 'warm-up', 'one', storage);
  player.play(blank.with(0, LINE));
  time = 1234;
  player.play(blank.with(0, LINE).with(1, CROSS));
  player.press('undo');
  time = 5000;
  player.play(blank.with(0, CROSS));
  player.press('undo');
  player.press('undo');
  time = 9000;
  player.play(blank.with(2, LINE));
  player.press('clear');
  player.press('reveal');
  expect(played(player).map(({ at, by, changes }) => [at, by, changes])).toEqual([
    [0, undefined, [[0, UNKNOWN, LINE]]],
    [1200, undefined, [[1, UNKNOWN, CROSS]]],
    [5000, 'undo', [[1, CROSS, UNKNOWN]]],
    [5000, undefined, [[0, LINE, CROSS]]],
    [9000, 'undo', [[0, CROSS, UNKNOWN]]],
    [9000, undefined, [[2, UNKNOWN, LINE]]],
    [9000, 'command', [[2, LINE, UNKNOWN]]],
    [9000, 'reveal', expect.anything()],
  ]);
  expect(start(() => time, 'warm-up', 'one', storage).game?.history).toStrictEqual(
    player.game?.history,
  );
});

test('detours stop growing at their limit, and the earliest are the ones kept', () => {
  const player = start();
  for (let round = 0; round < MOST_IN_DETOURS / 3; round++) {
    player.play(blank.with(0, round % 2 ? CROSS : LINE));
    player.play(blank.with(1, LINE).with(2, CROSS));
    player.press('undo');
  }
  const moves = player.game?.history.moves ?? [];
  expect(moves[1].detour).toHaveLength(2);
  expect(moves.at(-2)?.detour).toBeUndefined();
});

test('the three dailies that were finished last keep their record, whatever their dates', () => {
  const storage = repositoryOf();
  const days = ['2026-03-04', '2026-03-05', '2026-03-06', '2026-03-07', '2026-03-01'];
  const open = (day: string) => start(() => 0, dailySlot(day), day, storage);
  for (const day of days) {
    const player = open(day);
    player.play(blank.with(0, LINE));
    player.play(solution);
    player.slot.condenseOlderDailies();
  }
  const records = days.map((day) => played(open(day)));
  expect(records.map(({ length }) => length)).toEqual([1, 1, 2, 2, 2]);
  expect([records[0][0].by, records[0][0].at]).toEqual(['command', undefined]);
});
