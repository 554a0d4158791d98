import * as v from 'valibot';
import { expect, test } from 'vitest';
import { repositoryOf } from '../../../test/support/storage.ts';
import type { Entry } from './repository.ts';

// In version 1 this entry was a text of words.
const WORDS: Entry<string[]> = {
  key: 'words',
  codec: {
    version: 2,
    encode: (words) => ({ words }),
    decode: (json) => v.parse(v.object({ words: v.array(v.string()) }), json).words,
    migrate: (json) => ({ words: v.parse(v.object({ text: v.string() }), json).text.split(' ') }),
  },
};

test('an old entry is migrated, and reading it changes nothing', () => {
  const { repository, items } = repositoryOf({ words: '{"version":1,"text":"a b"}' });
  const before = [...items];
  expect(repository.read(WORDS)).toEqual(['a', 'b']);
  expect([...items]).toEqual(before);
});

test('subscribers hear of changes to their own entry, until they stop', () => {
  const { repository } = repositoryOf();
  let heard = 0;
  const stop = repository.subscribe(WORDS, () => heard++);
  repository.write(WORDS, ['a']);
  repository.write({ ...WORDS, key: 'other' }, ['a']);
  repository.remove(WORDS);
  stop();
  repository.write(WORDS, ['b']);
  expect(heard).toBe(2);
});

test('an entry whose migration fails is set aside whole before anything is written', () => {
  const text = '{"version":1,"text":7}';
  const { repository, items, troubles } = repositoryOf({ words: text });
  expect(repository.read(WORDS)).toBeUndefined();
  repository.write(WORDS, ['a']);
  expect([items.get('throughline:aside:1:words'), troubles]).toEqual([text, ['damaged']]);
});
