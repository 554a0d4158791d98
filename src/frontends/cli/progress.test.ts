import { afterEach, expect, test, vi } from 'vitest';
import { ProgressBar } from './progress.ts';

afterEach(() => vi.useRealTimers());

test.each([
  [true, 4, `\r${'█'.repeat(8)}${'░'.repeat(22)} 1/4, 6 s left\r\u001B[K`],
  [true, undefined, '\r1 done\r\u001B[K'],
  [false, 4, ''],
])('on a terminal: %s, with a total of %s', (isTTY, total, expected) => {
  vi.useFakeTimers();
  const written: unknown[] = [];
  const progress = new ProgressBar(
    { isTTY, write: (text: unknown) => written.push(text) > 0 },
    total,
  );
  vi.advanceTimersByTime(2000);
  progress.advance();
  progress.hide();
  expect(written.join('')).toBe(expected);
});
