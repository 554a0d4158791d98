import type { SessionPorts } from '../play/session.ts';

/** One for all the elements of a page. The solver is fetched when it is first needed. */
export function createEngine(): SessionPorts['engine'] {
  let pool: SessionPorts['engine'] | undefined;
  return {
    async run(task, input, options) {
      const solver = await import('./solver.ts').catch(() => {
        throw new Error(
          'the solver could not be loaded. Check the connection, and reload the page',
        );
      });
      return (pool ??= solver.createPool()).run(task, input, options);
    },
  };
}
