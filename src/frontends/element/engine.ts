import type { SessionPorts } from '../play/session.ts';

/** One for all the elements of a page. The solver is fetched when it is first needed. */
export function createEngine(): SessionPorts['engine'] {
  let pool: SessionPorts['engine'] | undefined;
  return {
    run(task, input, options) {
      const loading = import('./solver.ts').catch(() => {
        throw new Error(
          'the solver could not be loaded. Check the connection, and reload the page',
        );
      });
      return loading.then((solver) => (pool ??= solver.createPool()).run(task, input, options));
    },
  };
}
