import type { WriteStream } from 'node:tty';

const BAR_WIDTH = 30;
/** A batch that is over by now needs no bar. */
const QUIET_MILLISECONDS = 300;

type Terminal = Pick<WriteStream, 'isTTY' | 'write'>;

/**
 * One line of progress on a terminal, and nothing anywhere else. It is redrawn only between
 * results, and hidden before each, since they usually share the terminal.
 */
export class ProgressBar {
  private readonly terminal: Terminal;
  private readonly total: number | undefined;
  private readonly started = performance.now();
  private done = 0;
  private isShown = false;

  /** A batch that is streamed in has no total. */
  constructor(terminal: Terminal, total: number | undefined) {
    this.terminal = terminal;
    this.total = total;
  }

  advance(): void {
    this.reach(this.done + 1);
  }

  reach(done: number): void {
    const { total } = this;
    this.done = done;
    const elapsed = performance.now() - this.started;
    if (!this.terminal.isTTY || elapsed < QUIET_MILLISECONDS) return;
    this.isShown = true;
    if (total === undefined) return void this.terminal.write(`\r${done} done`);
    const bar = '█'.repeat(Math.round((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
    this.terminal.write(
      `\r${bar} ${done}/${total}, ${Math.ceil((elapsed * (total - done)) / done / 1000)} s left`,
    );
  }

  hide(): void {
    if (this.isShown) this.terminal.write('\r\u001B[K');
    this.isShown = false;
  }
}
