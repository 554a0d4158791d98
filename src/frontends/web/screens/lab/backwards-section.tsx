import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { backwards } from '../../../lab/backwards.ts';
import { BACKWARDS_TRIALS, square } from '../../../lab/setup.ts';
import { Building } from './building.tsx';
import { backwardsChart } from './charts.ts';
import { useLabChoices, SizeChoice } from './choices.tsx';
import { Results } from './results.tsx';
import { useRun } from './use-run.ts';

export function BackwardsSection(): JSX.Element {
  const { width, pairs, seed } = useLabChoices().setup.value;
  const experiment = useMemo(
    () => backwards({ ...square(width), pairs, seed, trials: BACKWARDS_TRIALS }),
    [width, pairs, seed],
  );
  const run = useRun(experiment.series);
  return (
    <section aria-labelledby="backwards">
      <h2 id="backwards">
        <span>3</span> Build backwards
      </h2>
      <p>
        So start from the answer. Trace a random path through every cell, cut it into pieces, and
        keep only the ends of each piece. The board cannot fail to be solvable, since the pieces
        solve it.
      </p>
      <Building size={square(width)} seed={seed} />
      <p>
        But a puzzle needs exactly one solution, and a path that doubles back on itself can usually
        be rerouted. Our generator therefore reworks the pieces until none touches itself, and keeps
        a board only if the solver finds no second solution. To compare the two methods, we count
        every solution of each board with a separate program. The generator is shown only for the
        numbers of pairs that it supports.
      </p>
      <Results
        title="Boards built backwards"
        experiment={experiment}
        run={run}
        chart={backwardsChart}
      >
        <SizeChoice />
      </Results>
    </section>
  );
}
