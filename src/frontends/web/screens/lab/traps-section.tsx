import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { touching } from '../../../lab/control.ts';
import { CONTROL_TRIALS, sizeName, USUAL } from '../../../lab/setup.ts';
import { Switch } from '../../controls/fields.tsx';
import { controlChart } from './charts.ts';
import { Chessboard } from './chessboard.tsx';
import { useLabChoices } from './choices.tsx';
import { Results, Samples } from './results.tsx';
import { useRun } from './use-run.ts';

export function TrapsSection(): JSX.Element {
  const { setup, forbidsTouching } = useLabChoices();
  const { seed } = setup.value;
  const forbids = forbidsTouching.value;
  const experiment = useMemo(
    () => touching(!forbids, { seed, trials: CONTROL_TRIALS, budget: USUAL.budget }),
    [forbids, seed],
  );
  const run = useRun(experiment.series);
  const missed = run.tallies.flatMap(({ samples }) => samples.impossible ?? []).slice(0, 3);
  return (
    <section aria-labelledby="traps">
      <h2 id="traps">
        <span>4</span> Two traps
      </h2>
      <p>
        In most published puzzles no path runs alongside itself, and a solver that assumes so is
        much quicker. But the rules allow it. Forbid it, and the solver calls solvable boards
        impossible, with no sign of doubt. Only the control notices.
      </p>
      <Results
        title="The control, from the smallest board up"
        experiment={experiment}
        run={run}
        chart={controlChart}
      >
        <Switch
          label="Forbid a path to run alongside itself"
          on={forbids}
          onChange={(on) => (forbidsTouching.value = on)}
        />
      </Results>
      {missed.length > 0 && (
        <>
          <p>These were called impossible. Here they are, solved.</p>
          <Samples
            samples={missed.map((sample) => ({ ...sample, caption: sizeName(sample.puzzle) }))}
          />
        </>
      )}
      <Chessboard />
    </section>
  );
}
