import * as v from 'valibot';
import { expect, test } from 'vitest';
import { repositoryOf } from '../../test/support/storage.ts';
import type { Entry } from './repository.ts';

// One entry through three releases: a text of words, then a list of them, then that list under another name.
const wordsIn = (text: string) => text.split(' ');
const merge = (current: string[], older: string[]) => [...new Set([...current, ...older])];
const toList = (json: object) => ({
  list: wordsIn(v.parse(v.object({ text: v.string() }), json).text),
});
const listNamed = (name: string) => ({
  encode: (words: string[]) => ({ [name]: words }),
  decode: (json: unknown) => v.parse(v.object({ [name]: v.array(v.string()) }), json)[name],
});

const FIRST: Entry<string[]> = {
  key: 'words',
  codec: {
    encode: (words) => ({ text: words.join(' ') }),
    decode: (json) => toList(json as object).list,
  },
};
const SECOND: Entry<string[]> = {
  key: 'words',
  codec: { ...listNamed('list'), migrations: [toList], merge },
};
const THIRD: Entry<string[]> = {
  key: 'words',
  codec: {
    ...listNamed('words'),
    migrations: [toList, (json) => ({ words: listNamed('list').decode(json) })],
    merge,
  },
};

test('an old entry is migrated through every version, and reading it changes nothing', () => {
  const { repository, items } = repositoryOf({ words: '{"version":1,"text":"a b"}' });
  const before = [...items];
  expect(repository.read(THIRD)).toEqual(['a', 'b']);
  expect([...items]).toEqual(before);
});

test('an open tab of an older release never meets a later version, and what it saves is merged in', () => {
  const { repository: oldTab, reopen, troubles } = repositoryOf();
  const newTab = reopen();
  oldTab.write(FIRST, ['a']);
  newTab.write(SECOND, [...(newTab.read(SECOND) ?? []), 'b']);
  expect(oldTab.read(FIRST)).toEqual(['a']);
  oldTab.write(FIRST, ['a', 'c']);
  expect(newTab.read(SECOND)).toEqual(['a', 'b', 'c']);
  expect(reopen().read(THIRD)).toEqual(['a', 'b', 'c']);
  expect(troubles).toEqual([]);
});

test('what was removed after an upgrade stays removed, while the old entry is unchanged', () => {
  const { repository, reopen } = repositoryOf({ words: '{"version":1,"text":"a b"}' });
  repository.write(SECOND, repository.read(SECOND)?.slice(1) ?? []);
  expect(reopen().read(SECOND)).toEqual(['b']);
  expect(reopen().read(THIRD)).toEqual(['b']);
});

test('subscribers hear of a change to any version of their entry, until they stop', () => {
  const { repository } = repositoryOf();
  let heard = 0;
  const stop = repository.subscribe(SECOND, () => heard++);
  repository.write(SECOND, ['a']);
  for (const key of [
    'throughline:words',
    'throughline:v2:words',
    'throughline:other',
    'words',
    null,
  ])
    repository.changedElsewhere(key);
  stop();
  repository.write(SECOND, ['b']);
  expect(heard).toBe(3);
});

test('an entry whose migration fails is set aside whole before anything is written', () => {
  const text = '{"version":1,"text":7}';
  const { repository, items, troubles } = repositoryOf({ words: text });
  expect(repository.read(SECOND)).toBeUndefined();
  repository.write(SECOND, ['a']);
  expect([items.get('throughline:aside:1:words'), troubles]).toEqual([text, ['damaged']]);
});
