import { expect, test } from 'vitest';
import { Player } from '../../../test/support/player.ts';
import { repositoryOf } from '../../../test/support/storage.ts';
import { readDiagram } from '../../core/diagram.ts';
import { CROSS, emptyMarks, LINE, marksWithLines, UNKNOWN } from '../../core/marks.ts';
import { engineFor } from '../../frontends/library/engines.ts';
import type { Game } from './game.ts';
import { travel } from './history.ts';
import { MOST_IN_DETOURS, movesAsPlayed, recordedTravel } from './record.ts';

const { genre } = engineFor('slitherlink');
const { board, marks: solution } = readDiagram(genre, ['+-+-+ +', '|3 3|  ', '+-+-+ +']);
const blank = emptyMarks(board.graph);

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
  time = 3000;
  player.press('undo');
  time = 5000;
  player.play(blank.with(0, CROSS));
  time = 6000;
  player.press('undo');
  time = 6500;
  player.press('redo');
  time = 7000;
  player.press('undo');
  time = 8000;
  player.press('undo');
  time = 9000;
  player.play(blank.with(2, LINE));
  player.press('clear');
  player.press('reveal');
  expect(played(player).map(({ at, by, changes }) => [at, by, changes])).toEqual([
    [0, undefined, [[0, UNKNOWN, LINE]]],
    [1200, undefined, [[1, UNKNOWN, CROSS]]],
    [3000, 'undo', [[1, CROSS, UNKNOWN]]],
    [5000, undefined, [[0, LINE, CROSS]]],
    [6000, 'undo', [[0, CROSS, LINE]]],
    [6500, 'redo', [[0, LINE, CROSS]]],
    [7000, 'undo', [[0, CROSS, LINE]]],
    [8000, 'undo', [[0, LINE, UNKNOWN]]],
    [9000, undefined, [[2, UNKNOWN, LINE]]],
    [9000, 'command', [[2, LINE, UNKNOWN]]],
    [9000, 'reveal', expect.anything()],
  ]);
  expect(start(() => time, 'warm-up', 'one', storage).game?.history).toStrictEqual(
    player.game?.history,
  );
});

test('an Undo keeps its time through a reload, before any move follows it', () => {
  let time = 0;
  const storage = repositoryOf();
  const first = start(() => time, 'warm-up', 'one', storage);
  first.play(blank.with(3, LINE));
  time = 15_000;
  first.press('undo');
  const second = start(() => time, 'warm-up', 'one', storage);
  time = 20_000;
  second.play(solution);
  expect(played(second).map(({ at, by }) => [at, by])).toEqual([
    [0, undefined],
    [15_000, 'undo'],
    [20_000, undefined],
  ]);
});

test('an Undo that was saved without its time is given none', () => {
  const player = start();
  player.play(blank.with(0, LINE));
  player.play(blank.with(0, LINE).with(1, LINE));
  const game = player.game as Game;
  const history = recordedTravel({ ...game, history: travel(game.history, 1), elapsed: 700 }, 0);
  expect(movesAsPlayed(history).slice(2)).toMatchObject([{ by: 'undo' }, { by: 'undo', at: 700 }]);
  expect(movesAsPlayed(history)[2].at).toBeUndefined();
});

test('a trial goes in one step and comes back in one, even after a reload', () => {
  let time = 0;
  const storage = repositoryOf();
  const first = start(() => time, 'warm-up', 'one', storage);
  first.play(blank.with(0, LINE));
  first.press('trial');
  for (const edge of [5, 2, 1]) first.play((first.game as Game).history.marks.with(edge, LINE));
  time = 4000;
  first.press('discard');
  const second = start(() => time, 'warm-up', 'one', storage);
  time = 6000;
  second.press('redo');
  expect([second.game?.trial, second.can('redo')]).toEqual([1, false]);
  expect(
    played(second)
      .slice(4)
      .map(({ at, by, changes }) => [at, by, changes.map(([edge]) => edge)]),
  ).toEqual([
    [4000, 'undo', [1, 2, 5]],
    [6000, 'redo', [5, 2, 1]],
  ]);
});

test('a stroke is saved in the order in which it was drawn', () => {
  const storage = repositoryOf();
  const marks = marksWithLines(board.graph, [0, 2, 5]);
  const order = [5, 3, 0, 2];
  start(() => 0, 'warm-up', 'one', storage).session.dispatch({ type: 'move', marks, order });
  const [{ changes }] = played(start(() => 0, 'warm-up', 'one', storage));
  expect(changes.map(([edge]) => edge)).toEqual([5, 0, 2]);
});

test.each(['remove-mistakes', 'rewind'] as const)('%s after Check is no hint', (offer) => {
  const player = start();
  player.play(blank.with(3, LINE));
  player.press('check');
  player.press('check');
  player.session.dispatch({ type: 'offer', offer });
  expect([played(player).map(({ by }) => by), player.game?.hinted]).toEqual([
    [undefined, 'check'],
    false,
  ]);
});

test('detours stop growing at their limit, and the earliest are the ones kept', () => {
  const player = start();
  const crosses = blank.map(() => CROSS);
  for (let round = 0; round < MOST_IN_DETOURS / (2 * blank.length); round++) {
    player.play(blank.with(0, round % 2 ? UNKNOWN : LINE));
    player.play(crosses);
    player.press('undo');
  }
  const moves = player.game?.history.moves ?? [];
  expect(moves[1].detour).toHaveLength(2);
  expect(moves.at(-2)?.detour).toBeUndefined();
});
