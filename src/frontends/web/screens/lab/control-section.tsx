import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { control } from '../../../lab/control.ts';
import { CONTROL_TRIALS, SIDES, square } from '../../../lab/setup.ts';
import { whole } from '../../../lab/table.ts';
import { controlChart } from './charts.ts';
import { useLabChoices } from './choices.tsx';
import { Results } from './results.tsx';
import { useRun } from './use-run.ts';

const BUDGETS = [10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 80_000, 300_000, 1e6, 3e6, 1e7];

export function ControlSection(): JSX.Element {
  const { setup, choose } = useLabChoices();
  const { pairs, seed, budget } = setup.value;
  const experiment = useMemo(
    () => control(SIDES.map(square), { pairs, seed, budget, trials: CONTROL_TRIALS }),
    [pairs, seed, budget],
  );
  const run = useRun(experiment.series);
  return (
    <section aria-labelledby="control">
      <h2 id="control">
        <span>2</span> The control
      </h2>
      <p>
        A low rate could mean that good boards are rare, or only that the solver is weak. To tell
        which, we give the same solver, at the same budget, boards that were built from a known
        solution. It must recover every one. If it misses any, that size’s figures above are
        withheld.
      </p>
      <p>
        This test is called the control. Lower the budget to weaken the solver, and watch the
        control fail. The article’s own control failed at 7×7, and so it gave no figures there.
      </p>
      <Results
        title="The control at each size"
        experiment={experiment}
        run={run}
        chart={controlChart}
      >
        <label class="field wide">
          Budget: {whole(budget)} units of work a board
          <input
            type="range"
            max={BUDGETS.length - 1}
            value={BUDGETS.indexOf(budget)}
            aria-valuetext={whole(budget)}
            onInput={(event) => choose({ budget: BUDGETS[event.currentTarget.valueAsNumber] })}
          />
        </label>
      </Results>
    </section>
  );
}
