import { expect, test } from 'vitest';

// The threads need compiled files, so this imports the build, by the package's own name.
const name = 'throughline';
const library: typeof import('../src/index.ts') = await import(name);
const background: typeof import('../src/frontends/background/node.ts') = await import(
  `${name}/background`
);

const puzzle = library.generate('numberlink', { seed: 'background' });
const endless = library.parse('slither/13/13/');

test('each function gives what its synchronous twin does, however many are asked at once', async () => {
  const seeds = Array.from({ length: 20 }, (_, index) => ({ seed: String(index) }));
  expect(await Promise.all(seeds.map((options) => background.generate('thread', options)))).toEqual(
    seeds.map((options) => library.generate('thread', options)),
  );
  for (const call of ['solve', 'count', 'hint', 'explain'] as const)
    expect(await background[call](puzzle)).toEqual(library[call](puzzle));
});

test('errors keep their class and code', async () => {
  const refusal = await background.solve({ ...puzzle, width: 500 }).catch((error) => error);
  expect([refusal instanceof library.ThroughlineError, refusal.code]).toEqual([true, 'too-large']);
  expect(await background.solve(new Proxy(puzzle, {}))).toEqual(library.solve(puzzle));
  await expect(background.solve({ ...puzzle, id: 1n as never })).rejects.toMatchObject({
    code: 'invalid-option',
  });
});

test('a signal stops running and waiting work alike, and later work goes on', async () => {
  const stop = new AbortController();
  const options = { signal: stop.signal, onProgress: () => stop.abort('enough') };
  const outcomes = await Promise.allSettled(
    Array.from({ length: 6 }, () => background.count(endless, options)),
  );
  expect(outcomes).toEqual(outcomes.map(() => ({ status: 'rejected', reason: 'enough' })));
  await expect(background.solve(puzzle, options)).rejects.toBe('enough');
  expect((await background.solve(puzzle)).verdict).toBe('unique');
});
