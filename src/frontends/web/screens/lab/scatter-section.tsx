import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '../../../../core/words.ts';
import { published } from '../../../lab/published.ts';
import { QUOTED, sizeName, USUAL } from '../../../lab/setup.ts';
import { scatter, type ScatterRow } from '../../../lab/scatter.ts';
import { whole, type Experiment } from '../../../lab/table.ts';
import { LabelledChoice, Switch } from '../../controls/fields.tsx';
import type { Chart } from '../../controls/figure.tsx';
import { publishedChart, scatterChart } from './charts.ts';
import { useLabChoices, SizeChoice } from './choices.tsx';
import { Results, Samples, type Captioned } from './results.tsx';
import { useRun } from './use-run.ts';

const PAIRS = [1, 2, 3, 4, 5, 6, 7, 8];
const TRIALS = [400, 2000, 10_000, 100_000];

function toggled(pairs: readonly number[], count: number): readonly number[] {
  const others = pairs.filter((each) => each !== count);
  if (others.length === pairs.length) return [...pairs, count];
  return others.length > 0 ? others : pairs;
}

function Controls(): JSX.Element {
  const { setup, showsPublished, choose } = useLabChoices();
  const { pairs, trials, seed } = setup.value;
  const showPublished = (on: boolean): void => {
    choose(on ? QUOTED.setup : { trials: USUAL.trials, budget: USUAL.budget });
    showsPublished.value = on;
  };
  return (
    <>
      <SizeChoice />
      <LabelledChoice
        label="Pairs"
        options={PAIRS}
        name={String}
        isChosen={(count) => pairs.includes(count)}
        onChoose={(count) => choose({ pairs: toggled(pairs, count) })}
      />
      <LabelledChoice
        label="Trials a row"
        options={TRIALS}
        name={whole}
        isChosen={(count) => count === trials}
        onChoose={(count) => choose({ trials: count })}
      />
      <label class="field">
        Seed
        <input
          type="text"
          value={seed}
          autocapitalize="off"
          spellcheck={false}
          onInput={(event) => choose({ seed: event.currentTarget.value })}
        />
      </label>
      <Switch label="Use the published set-up" on={showsPublished.value} onChange={showPublished} />
    </>
  );
}

function Bench<Each extends ScatterRow>({
  experiment,
  chart,
}: {
  experiment: Experiment<Each>;
  chart: (rows: readonly Each[]) => Chart;
}): JSX.Element {
  const run = useRun(experiment.series);
  const scattered = experiment.series.flatMap(({ source, judge, pairs }, index) =>
    source === 'scattered' && judge === 'solver' ? [{ pairs, ...run.tallies[index].samples }] : [],
  );
  const samplesOf = (kind: 'solvable' | 'impossible'): Captioned[] =>
    scattered.flatMap((each) =>
      each[kind] ? [{ ...each[kind], caption: `${counted(each.pairs, 'pair')}, ${kind}` }] : [],
    );
  const samples = [...samplesOf('solvable'), ...samplesOf('impossible').slice(0, 1)];
  return (
    <>
      <Results title="Scattered boards" experiment={experiment} run={run} chart={chart}>
        <Controls />
      </Results>
      <p>
        After the first few pairs, each extra pair makes a solvable board several times rarer. So
        scattering stops working just where puzzles get interesting. And a solvable board is not yet
        a puzzle: it may have a great many solutions. Open one from this run, and try it.
      </p>
      <Samples samples={experiment.rows(run.tallies)[0].withheld ? [] : samples} />
    </>
  );
}

export function ScatterSection(): JSX.Element {
  const { setup, showsPublished } = useLabChoices();
  const current = setup.value;
  const isPublished = showsPublished.value;
  const ours = useMemo(() => scatter(current), [current]);
  const theirs = useMemo(() => published(current.seed), [current.seed]);
  return (
    <section aria-labelledby="scatter">
      <h2 id="scatter">
        <span>1</span> Scatter and test
      </h2>
      <p>
        The obvious way to make a board is to drop the pairs on random cells, and ask a solver
        whether paths can join them and cover every cell. It has three answers: solvable,
        impossible, or undecided if its budget of work runs out. We keep them apart, since giving up
        proves nothing.
      </p>
      <p>
        The web article <cite>{QUOTED.article}</cite> ran this experiment at{' '}
        {sizeName(QUOTED.setup)}, with {QUOTED.setup.trials} trials a row and a search capped at{' '}
        {whole(QUOTED.setup.budget)} steps. The switch below sets its figures beside ours. Its steps
        and our units of work are not the same thing.
      </p>
      {isPublished ? (
        <Bench experiment={theirs} chart={publishedChart} />
      ) : (
        <Bench experiment={ours} chart={scatterChart} />
      )}
    </section>
  );
}
