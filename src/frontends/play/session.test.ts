import { beforeEach, describe, expect, test } from 'vitest';
import { Player } from '../../../test/support/player.ts';
import { CROSS, emptyMarks, LINE } from '../../core/marks.ts';
import { readDiagram } from '../../core/diagram.ts';
import { slitherlink } from '../../genres/slitherlink/rules.ts';
import { messageOf } from '../../game/state/message.ts';
import { formatTime } from '../../game/state/statistics.ts';
import { memoryStorage } from '../../game/storage/memory-storage.ts';
import { Repository, type Trouble } from '../../game/storage/repository.ts';

const { board, marks: solution } = readDiagram(slitherlink, ['+-+-+ +', '|3 3|  ', '+-+-+ +']);
const bare = emptyMarks(board.graph);
const oneLine = bare.with(0, LINE);
const KEY = 'throughline:game:slitherlink:warm-up';

let items: Map<string, string>;
let troubles: (Trouble | undefined)[];
let time: number;
let made: number;

const backing = () => memoryStorage(items);

function open(reach = backing) {
  const player = new Player(
    slitherlink,
    'warm-up',
    new Repository(reach, (trouble) => troubles.push(trouble)),
    () => time,
  );
  if (!player.game) pressNew(player);
  return player;
}

function pressNew(player: Player) {
  player.begin({ id: `puzzle ${made++}`, board, verdict: 'unique', solution });
}

function messageTo({ session, statistics }: Player) {
  return messageOf(session.state, { standing: () => statistics, zooming: '' });
}

function solveIn(player: Player, milliseconds: number) {
  player.play(oneLine);
  time += milliseconds;
  player.play(solution);
}

function reset() {
  [items, troubles, time, made] = [new Map(), [], 1000, 0];
}

beforeEach(reset);

describe('the clock', () => {
  test('starts with the first line, and not with a cross', () => {
    const player = open();
    player.play(bare.with(0, 2));
    time += 500;
    player.play(oneLine);
    time += 70;
    expect(player.elapsed).toBe(70);
  });

  test('does not count hidden time, and stays stopped after a solve', () => {
    const player = open();
    player.play(oneLine);
    time += 10;
    player.setVisible(false);
    time += 9999;
    player.setVisible(true);
    time += 5;
    player.play(solution);
    for (const visible of [false, true]) {
      time += 100;
      player.setVisible(visible);
    }
    player.press('undo');
    time += 100;
    expect([player.elapsed, open().elapsed, player.statistics.bestTime]).toEqual([15, 15, 15]);
  });

  test.each([
    [999, '0:00'],
    [61_000, '1:01'],
    [3_725_000, '1:02:05'],
  ])('shows %i ms as %s', (milliseconds, text) => expect(formatTime(milliseconds)).toBe(text));
});

describe('statistics', () => {
  test('New abandons an unfinished puzzle, and only that', () => {
    const player = open();
    for (const milliseconds of [50, 30]) {
      solveIn(player, milliseconds);
      pressNew(player);
    }
    pressNew(player);
    solveIn(player, 40);
    expect(player.statistics).toEqual({
      solved: 3,
      abandoned: 1,
      solveRate: 0.75,
      bestTime: 30,
      streak: 1,
      bestStreak: 2,
      endedStreak: 0,
    });
  });

  test('a hinted solve counts but sets no best time, even if all was undone', async () => {
    const player = open();
    player.play(oneLine);
    player.press('hint');
    await expect.poll(() => player.game?.hinted, { timeout: 20_000 }).toBe(true);
    player.press('undo');
    solveIn(player, 5);
    expect(player.statistics).toMatchObject({ solved: 1, streak: 1, bestTime: undefined });
  });

  test('a revealed puzzle is abandoned once, and for good', () => {
    const player = open();
    player.press('reveal');
    player.press('undo');
    expect(player.game?.history.marks).toEqual(bare);
    solveIn(player, 5);
    pressNew(player);
    player.press('undo');
    expect(player.statistics).toMatchObject({ solved: 0, abandoned: 1 });
  });

  test('a puzzle counts once, however often it is finished', () => {
    const player = open();
    solveIn(player, 50);
    player.press('undo');
    player.press('redo');
    player.play(bare);
    solveIn(player, 1);
    expect(player.statistics).toMatchObject({ solved: 1, bestTime: 50 });
  });
});

describe('messages', () => {
  test('a win gives the time, the best time and the streak, and New says when it ends that', () => {
    const player = open();
    solveIn(player, 5000);
    expect(messageTo(player).text).toBe('Solved in 0:05. Your best time! That starts a streak: 1.');
    pressNew(player);
    solveIn(player, 9000);
    expect(messageTo(player).text).toBe('Solved in 0:09. Best time: 0:05. That makes 2 in a row.');
    pressNew(player);
    expect(messageTo(player).text).not.toContain('streak');
    pressNew(player);
    expect(messageTo(player).text).toContain('ends your streak of 2');
  });

  test('a loop drawn over a cross points at the gap', () => {
    const player = open();
    player.play(solution.with(0, CROSS));
    expect(messageTo(player)).toMatchObject({
      text: expect.stringContaining('gap'),
      places: { edges: [0] },
    });
  });

  test('a link’s marks replace the player’s only on request, and win nothing', () => {
    const player = open();
    player.play(oneLine);
    player.session.dispatch({ type: 'link-marks', marks: solution });
    expect([player.game?.history.marks, messageTo(player).offers]).toEqual([
      oneLine,
      ['keep-own', 'take-link'],
    ]);
    player.session.dispatch({ type: 'offer', offer: 'take-link' });
    expect([player.game?.history.marks, player.statistics.solved]).toEqual([solution, 0]);
    expect(messageTo(player).text).not.toContain('Solved in');
    player.press('undo');
    expect(player.game?.history.marks).toEqual(oneLine);
  });
});

test.each([
  ['undo', 'undo', 'undo', 'redo', 'redo', 'redo'],
  ['discard', 'redo', 'redo'],
] as const)(
  'a trial that is taken back with %s returns as a trial, after a reload',
  (...actions) => {
    const player = open();
    player.play(oneLine);
    player.press('trial');
    player.play(oneLine.with(1, LINE));
    player.play(oneLine.with(1, LINE).with(2, LINE));
    for (const action of actions) open().press(action);
    expect(open().game).toMatchObject({ trial: 1, history: { done: 3 } });
  },
);

describe('undoing New', () => {
  test('is not needed after a double tap, which gives one puzzle', () => {
    const player = open();
    solveIn(player, 5);
    pressNew(player);
    player.begin({ id: 'unwanted', board, verdict: 'unique', solution }, 250);
    expect([player.game?.id, player.statistics.streak]).toEqual(['puzzle 1', 1]);
  });

  test('brings back the puzzle, its time and the streak, after two slips and a reload', () => {
    const player = open();
    solveIn(player, 5);
    pressNew(player);
    player.play(oneLine);
    time += 700;
    pressNew(player);
    pressNew(player);
    time += 900;
    const reloaded = open();
    expect(reloaded.statistics).toMatchObject({ streak: 0, abandoned: 2 });
    reloaded.press('undo');
    reloaded.press('undo');
    expect([reloaded.game?.id, reloaded.game?.history.marks, reloaded.elapsed]).toEqual([
      'puzzle 1',
      oneLine,
      700,
    ]);
    expect(reloaded.statistics).toMatchObject({ streak: 1, abandoned: 0 });
  });

  test('goes back through a stray mark, and after more play the puzzle can still be resumed', () => {
    const player = open();
    const advanced = oneLine.with(1, LINE);
    player.play(advanced);
    pressNew(player);
    player.play(oneLine);
    for (const _ of [1, 2]) player.press('undo');
    expect([player.game?.id, player.game?.history.marks]).toEqual(['puzzle 0', advanced]);
    for (let round = 0; round < 40; round++) {
      pressNew(player);
      player.play(oneLine);
    }
    const { slot, session } = open();
    slot.resume(session.state.left[0]);
    expect(session.state.game).toMatchObject({ id: 'puzzle 0', history: { marks: advanced } });
    expect(slot.results.map(({ id }) => id)).not.toContain('puzzle 0');
  });
});

describe('storage', () => {
  const VERSION_1 =
    '{"version":1,"games":[{"id":"kept","elapsed":1200,"started":true,"hinted":true,' +
    '"puzzle":{"genre":"slitherlink","width":3,"height":1,"grid":["3 3 ."]},"solution":[0,1,2,5,7,8],' +
    '"done":1,"moves":"1,1 2,t"}]}';

  test('a version 1 save opens whole', () => {
    items.set(KEY, VERSION_1);
    items.set(
      'throughline:results:slitherlink:warm-up',
      '{"version":1,"results":[{"id":"a"},{"id":"b","time":90},{"id":"c","time":5,"hinted":true}]}',
    );
    const player = open();
    expect(player.game).toMatchObject({
      id: 'kept',
      elapsed: 1200,
      hinted: true,
      solution,
      history: { marks: oneLine },
    });
    expect([
      player.can('redo'),
      player.statistics.bestTime,
      player.statistics.streak,
      troubles,
    ]).toEqual([true, 90, 2, []]);
  });

  test.each([
    ['cut short', VERSION_1.slice(0, 90)],
    ['null', 'null'],
    ['from a later version', VERSION_1.replace('"version":1', '"version":99')],
    ['of another genre', VERSION_1.replace('slitherlink', 'thread')],
    ['with a wrong solution', VERSION_1.replace('7,8]', '7]')],
    ['with a move off the board', VERSION_1.replace('2,t', '2,zz')],
    ['with more done than there are moves', VERSION_1.replace('"done":1', '"done":3')],
  ])('a save that is %s is set aside, and play goes on', (state, text) => {
    items.set(KEY, text);
    const player = open();
    expect([player.game?.id, troubles]).toEqual([
      'puzzle 0',
      [state.includes('later') ? 'later' : 'damaged'],
    ]);
    expect(items.get('throughline:aside:1:game:slitherlink:warm-up')).toBe(text);
  });

  test('a second damaged save does not overwrite the first', () => {
    for (const text of ['first', 'second']) {
      items.set(KEY, text);
      open();
    }
    expect([...items.values()]).toEqual(expect.arrayContaining(['first', 'second']));
  });

  test('with no room to set a damaged save aside, it is left where it is', () => {
    items.set(KEY, 'damaged');
    const setItem = (key: string, text: string) =>
      items.has(key) ? void items.set(key, text) : refuse();
    open(() => ({ ...backing(), setItem })).play(oneLine);
    expect([...items]).toEqual([[KEY, 'damaged']]);
  });

  const refuse = () => {
    throw new Error('refused');
  };

  test('the trouble lasts until what was refused has been saved', () => {
    let isFull = true;
    const repository = new Repository(
      () => (isFull ? { ...backing(), setItem: refuse } : backing()),
      (trouble) => troubles.push(trouble),
    );
    const player = new Player(slitherlink, 'warm-up', repository, () => time);
    pressNew(player);
    solveIn(player, 5);
    repository.saveAgain();
    expect(troubles).toEqual(['unsaved']);
    isFull = false;
    repository.saveAgain();
    expect([troubles, open().statistics.solved]).toEqual([['unsaved', undefined], 1]);
  });

  test.each([
    ['full', () => ({ ...backing(), setItem: refuse })],
    ['blocked', refuse],
  ])('with storage %s, play and statistics go on in memory', (_, reach) => {
    const player = open(reach);
    solveIn(player, 5);
    expect(player.statistics.solved).toBe(1);
    expect(new Set(troubles)).toEqual(new Set(['unsaved']));
  });
});
