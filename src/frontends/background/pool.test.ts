import { expect, test } from 'vitest';
import { WorkerPool } from './pool.ts';
import { answer, type Call, type OnProgress, type Reply } from './tasks.ts';

const TASKS = {
  double(input: number, onProgress: OnProgress) {
    onProgress({ done: 1, limit: 2 });
    return input * 2;
  },
};

/** A pool whose threads work, or die, only when the test says. */
function poolOf(size: number) {
  const threads: {
    work(): Promise<void>;
    reply(reply: Reply): void;
    crash(): void;
    isStopped: boolean;
  }[] = [];
  const pool = new WorkerPool<typeof TASKS>((onReply: (reply: Reply) => void, onCrash) => {
    let call: Call;
    const thread = {
      work: () => answer(TASKS, call, onReply),
      reply: onReply,
      crash: () => onCrash(new Error('died')),
      isStopped: false,
    };
    threads.push(thread);
    return { send: (sent) => void (call = sent), stop: () => void (thread.isStopped = true) };
  }, size);
  return { pool, threads };
}

test('tasks wait for a free thread, and report progress', async () => {
  const { pool, threads } = poolOf(2);
  const reports: number[] = [];
  const results = [1, 2, 3].map((input) =>
    pool.run('double', input, { onProgress: () => reports.push(input) }),
  );
  for (const index of [1, 1, 0]) await threads[index].work();
  expect([await Promise.all(results), reports, threads.length]).toEqual([[2, 4, 6], [2, 3, 1], 2]);
});

test('a task whose thread dies is tried once more, and only once', async () => {
  const { pool, threads } = poolOf(1);
  const recovered = pool.run('double', 1);
  threads[0].crash();
  await threads[1].work();
  expect(await recovered).toBe(2);
  const lost = pool.run('double', 1);
  threads[1].crash();
  threads[2].crash();
  await expect(lost).rejects.toThrow('died');
  expect(threads.map(({ isStopped }) => isStopped)).toEqual([true, true, true]);
});

test('no answer arrives after an abort, even one that was already on its way', async () => {
  const { pool, threads } = poolOf(1);
  const stop = new AbortController();
  const result = pool.run('double', 1, { signal: stop.signal });
  threads[0].reply({ result: 2 });
  stop.abort('stale');
  await expect(result).rejects.toBe('stale');
  expect(threads[0].isStopped).toBe(false);
});
