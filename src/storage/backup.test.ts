import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Player } from '../../test/support/player.ts';
import { repositoryOf } from '../../test/support/storage.ts';
import { edgesMarked, LINE } from '../core/marks.ts';
import { readLinkPath } from '../formats/link.ts';
import { engineFor, GENRES } from '../genres/engines.ts';
import { exportProgress, importProgress } from './backup.ts';
import { addDays, dailyStreaks, isDay } from '../game/daily.ts';
import { draftEntry } from './drafts.ts';
import { SETTINGS_ENTRY } from './settings.ts';

/** Each file holds every stored format, as a release wrote it. They are never edited, and never removed. */
const FOLDER = 'test/fixtures/stored';
const FIRST = readFileSync(`${FOLDER}/1.json`, 'utf8');

function browserWith(entries?: Record<string, string>) {
  const { repository, troubles } = repositoryOf(entries);
  const open = (genre: string, game: string, results = game) =>
    new Player(engineFor(genre).genre, { game, results }, repository, () => 0);
  return { repository, troubles, open };
}

test.each(readdirSync(FOLDER))('%s imports with nothing set aside', (file) => {
  expect(
    importProgress(browserWith().repository, readFileSync(`${FOLDER}/${file}`, 'utf8'), GENRES),
  ).toMatchObject({ setAside: 0, kept: 0 });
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

  const daily = open('thread', 'daily-2026-12-25', 'daily');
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

test('an import adds results once, and never replaces a puzzle that has been worked on here', () => {
  const { repository, open } = browserWith();
  expect(importProgress(repository, FIRST, GENRES)).toEqual({
    results: 6,
    games: 3,
    kept: 0,
    setAside: 0,
  });
  const player = open('slitherlink', 'warm-up');
  player.play(player.game?.solution ?? new Uint8Array());
  const before = exportProgress(repository);
  expect(importProgress(repository, FIRST, GENRES)).toEqual({
    results: 0,
    games: 0,
    kept: 1,
    setAside: 0,
  });
  expect(open('slitherlink', 'warm-up').game).toEqual(player.game);
  expect(
    importProgress(browserWith(JSON.parse(FIRST).entries).repository, before, GENRES),
  ).toMatchObject({
    results: 1,
  });
});

test('an import restores a daily that was solved on its day elsewhere', () => {
  const { repository, open } = browserWith({
    'results:thread:daily': '{"version":1,"results":[{"id":"2026-12-24","time":5,"late":true}]}',
  });
  importProgress(repository, FIRST, GENRES);
  expect(dailyStreaks(open('thread', 'daily').slot.results, '2026-12-25').streak).toBe(2);
});

test('a bad file changes nothing, and an entry that cannot be read is set aside', () => {
  const { repository } = browserWith();
  for (const text of ['', '[]', FIRST.slice(0, -20), FIRST.replace('"version": 1', '"version": 2')])
    expect(importProgress(repository, text, GENRES)).toMatch(/^That/);
  expect(repository.keysFrom('')).toEqual([]);
  expect(importProgress(repository, FIRST.replace('1,1 2,t', '1,1 2,zz'), GENRES)).toMatchObject({
    games: 2,
    setAside: 1,
  });
  expect(repository.keysFrom('aside')).toEqual(['aside:1:game:slitherlink:warm-up']);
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
