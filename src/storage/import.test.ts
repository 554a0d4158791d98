import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Player } from '../../test/support/player.ts';
import { repositoryOf } from '../../test/support/storage.ts';
import { withStageDone } from '../coach/progress.ts';
import { readDiagram } from '../core/diagram.ts';
import { edgesMarked, emptyMarks, LINE } from '../core/marks.ts';
import { readLinkPath } from '../formats/link.ts';
import { engineFor, GENRES } from '../genres/engines.ts';
import { addDays, dailyStreaks, isDay } from '../game/daily.ts';
import { currentDraft, type DraftHistory } from '../game/draft.ts';
import { changeProgress, readProgress } from './course.ts';
import { draftEntry } from './drafts.ts';
import { exportProgress } from './export.ts';
import { importProgress, type Imported } from './import.ts';
import { PRINT_ENTRY } from './print-choices.ts';
import { SETTINGS_ENTRY } from './settings.ts';

/** Each file holds every stored format, as a release wrote it. They are never edited, and never removed. */
const FOLDER = 'test/fixtures/stored';
const FIRST = readFileSync(`${FOLDER}/1.json`, 'utf8');

function browserWith(entries?: Record<string, string>) {
  const { repository, troubles, items } = repositoryOf(entries);
  const open = (genre: string, slot: string) =>
    new Player(engineFor(genre).genre, slot, repository, () => 0);
  return { repository, troubles, items, open };
}

test.each(readdirSync(FOLDER))('%s imports with nothing set aside', (file) => {
  expect(
    importProgress(browserWith().repository, readFileSync(`${FOLDER}/${file}`, 'utf8'), GENRES),
  ).toMatchObject({ setAside: 0 });
});

test('what version 1 left in the browser opens whole', () => {
  const { repository, troubles, open } = browserWith(JSON.parse(FIRST).entries);
  const loop = open('slitherlink', 'warm-up');
  expect(loop.game).toMatchObject({
    id: 'kept',
    elapsed: 1200,
    hinted: true,
    trial: 1,
    history: { done: 2 },
  });
  expect([[...(loop.game?.history.marks ?? [])], loop.can('redo')]).toEqual([
    [1, 0, 0, 2, 0, 0, 0, 0, 0, 0],
    true,
  ]);
  expect(loop.statistics).toMatchObject({ solved: 2, abandoned: 1, bestTime: 90_000, streak: 2 });

  const daily = open('thread', 'daily-2026-12-25');
  expect([
    daily.game?.outcome,
    daily.game?.board.walls,
    dailyStreaks(daily.slot.results, '2026-12-26').streak,
  ]).toEqual(['solved', [1], 2]);

  const link = 'p1/numberlink/3x2.cover=no/1a1c';
  const opened = open('numberlink', link).game;
  expect([
    opened?.verdict,
    opened?.board,
    edgesMarked(opened?.history.marks ?? new Uint8Array(), LINE),
  ]).toEqual(['multiple', readLinkPath(link, GENRES).board, [0]]);
  expect(repository.read(SETTINGS_ENTRY)).toMatchObject({
    muted: true,
    liveErrors: false,
    customs: { thread: '5x8-easy' },
  });
  const draft = repository.read(draftEntry(engineFor('thread').genre));
  expect(draft).toMatchObject({
    at: 1,
    drafts: [{}, { board: { walls: [0] }, marks: { 1: LINE } }],
  });
  expect(troubles).toEqual([]);
});

function take(
  browser: ReturnType<typeof browserWith>,
  from: ReturnType<typeof browserWith> | string,
) {
  const file = typeof from === 'string' ? from : exportProgress(from.repository);
  return importProgress(browser.repository, file, GENRES) as Imported;
}

const { board, marks: solution } = readDiagram(engineFor('slitherlink').genre, [
  '+-+-+ +',
  '|3 3|  ',
  '+-+-+ +',
]);
const puzzle = (id: string) => ({ id, board, verdict: 'unique', solution }) as const;
const oneLine = emptyMarks(board.lattice).with(0, LINE);

/** A browser with a puzzle begun. */
function playing(id: string, slot = 'warm-up') {
  const browser = browserWith();
  const player = browser.open('slitherlink', slot);
  player.begin(puzzle(id));
  player.play(oneLine);
  return { ...browser, player };
}

test('an import adds everything once, keeps the settings, and can be undone', () => {
  const browser = playing('own');
  const before = exportProgress(browser.repository);
  const imported = take(browser, FIRST);
  expect(imported).toMatchObject({
    results: 6,
    games: 3,
    drafts: 1,
    waiting: 1,
    switches: { muted: true },
  });
  expect([browser.player.game?.id, browser.player.session.state.left[0].id]).toEqual([
    'own',
    'kept',
  ]);
  expect(browser.repository.read(SETTINGS_ENTRY)).toBeUndefined();
  expect(take(browser, FIRST)).toMatchObject({ results: 0, games: 0, drafts: 0, undo: undefined });
  imported.undo?.();
  expect(exportProgress(browser.repository)).toBe(before);
});

test('a puzzle in progress arrives where the last one is finished', () => {
  const browser = playing('own');
  browser.player.play(solution);
  expect(take(browser, playing('theirs'))).toMatchObject({ games: 1, waiting: 0 });
  expect(browser.player.game).toMatchObject({ id: 'theirs', history: { marks: oneLine } });
});

test('a solved daily takes the place of a begun one', () => {
  const [here, there] = [1, 2].map(() => playing('2026-01-01', 'daily-2026-01-01'));
  there.player.play(solution);
  here.player.play(oneLine.with(3, LINE));
  take(here, there);
  expect(here.player.game).toMatchObject({ outcome: 'solved', history: { marks: solution } });
});

test('a puzzle that was abandoned elsewhere counts as solved when it is solved here', () => {
  const [first, second] = [playing('shared'), browserWith()];
  take(second, first);
  second.open('slitherlink', 'warm-up').begin(puzzle('next'));
  take(first, second);
  first.player.play(solution);
  expect(first.player.statistics).toMatchObject({ solved: 1, abandoned: 0 });
});

test('an import restores a daily that was solved on its day elsewhere', () => {
  const { repository, open } = browserWith({
    'results:thread:daily': '{"version":1,"results":[{"id":"2026-12-24","time":5,"late":true}]}',
  });
  importProgress(repository, FIRST, GENRES);
  expect(dailyStreaks(open('thread', 'daily-2026-12-25').slot.results, '2026-12-25').streak).toBe(
    2,
  );
});

test('a bad file changes nothing, and an entry that cannot be read is set aside', () => {
  const { repository } = browserWith();
  for (const text of ['', '[]', FIRST.slice(0, -20), FIRST.replace('"version": 1', '"version": 3')])
    expect(importProgress(repository, text, GENRES)).toMatch(/^That/);
  expect(repository.keysAfter('')).toEqual([]);
  expect(importProgress(repository, FIRST.replace('1,1 2,t', '1,1 2,zz'), GENRES)).toMatchObject({
    games: 2,
    setAside: 1,
  });
  expect(repository.keysAfter('aside:')).toEqual(['1:game:slitherlink:warm-up']);
});

test('a daily streak counts days solved on the day, across months and leap years', () => {
  const solved = (...days: string[]) => days.map((id) => ({ id, time: 1 }));
  const results = [
    ...solved('2028-02-27', '2028-02-28', '2028-02-29', '2028-03-01', '2028-03-03'),
    { id: '2028-03-02', time: 1, late: true },
  ];
  expect(
    ['2028-03-01', '2028-03-02', '2028-03-04', '2028-03-05'].map(
      (today) => dailyStreaks(results, today).streak,
    ),
  ).toEqual([4, 4, 1, 0]);
  expect(dailyStreaks([...results, { id: '2028-03-04' }], '2028-03-04')).toEqual({
    streak: 0,
    bestStreak: 4,
  });
  expect([addDays('2027-02-28', 1), isDay('2027-02-29'), isDay('2027-13-01')]).toEqual([
    '2027-03-01',
    false,
    false,
  ]);
});

test('a file’s book takes the place of a Print page that was only looked at', () => {
  const print = readFileSync('test/fixtures/print-1.json', 'utf8');
  const looked = { ...JSON.parse(print), version: 2, own: [], seed: 'other', isUntouched: true };
  const browser = browserWith({ 'v2:print': JSON.stringify(looked) });
  expect(take(browser, browserWith({ print }))).toMatchObject({ books: 1 });
  expect(browser.repository.read(PRINT_ENTRY)?.request.seed).toBe(JSON.parse(print).seed);
});

test('New and later editing in a tab of the older release come on show', () => {
  const { entries } = JSON.parse(FIRST);
  const { repository, open, items } = browserWith(entries);
  open('slitherlink', 'warm-up').play(oneLine.with(5, LINE));
  const entry = draftEntry(engineFor('thread').genre);
  repository.write(entry, { ...(repository.read(entry) as DraftHistory), at: 0 });

  const [game] = JSON.parse(entries['game:slitherlink:warm-up']).games;
  const next = { ...game, id: 'next', moves: '', done: 0, trial: undefined, started: false };
  items.set(
    'throughline:game:slitherlink:warm-up',
    JSON.stringify({ version: 1, games: [game, next] }),
  );
  items.set('throughline:draft:thread', entries['draft:thread'].replace('1g2', '2g1'));
  const player = open('slitherlink', 'warm-up');
  expect(player.game?.id).toBe('next');
  player.press('undo');
  expect(player.game?.history.marks).toEqual(oneLine.with(5, LINE));
  expect(currentDraft(repository.read(entry) as DraftHistory).board.clues[0]).toBe(2);
});

test('progress through a course is merged with what is here, and the import can be undone', () => {
  const { genre } = engineFor('thread');
  const { repository } = browserWith();
  changeProgress(repository, genre, (own) =>
    withStageDone(own, { technique: 'pocket', stage: 'lesson' }),
  );
  const before = readProgress(repository, genre);
  const file = readFileSync(`${FOLDER}/2-course.json`, 'utf8');
  const imported = importProgress(repository, file, GENRES) as Imported;
  expect(imported.courses).toBe(1);
  expect(readProgress(repository, genre)).toMatchObject({
    hadTutorial: true,
    techniques: {
      pocket: { done: ['lesson'] },
      order: {
        done: ['lesson'],
        practice: [{ isUnaided: false, seed: 'm1' }, { isUnaided: false }],
      },
      ways: { done: ['lesson', 'drills', 'puzzle'] },
    },
  });
  expect(importProgress(repository, file, GENRES)).toMatchObject({ courses: 0, undo: undefined });
  const elsewhere = browserWith().repository;
  importProgress(elsewhere, exportProgress(repository), GENRES);
  expect(readProgress(elsewhere, genre)).toEqual(readProgress(repository, genre));
  imported.undo?.();
  expect(readProgress(repository, genre)).toEqual(before);
});
