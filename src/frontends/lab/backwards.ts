import { faultInRecipe } from '../../core/recipe.ts';
import { numberlink } from '../../genres/numberlink/rules.ts';
import { estimate } from './estimate.ts';
import { addTallies, NO_TRIALS, type Series, type Tally } from './series.ts';
import { checkedPairs, USUAL, type Setup } from './setup.ts';
import { interval, NOTHING, percent, whole, type Experiment } from './table.ts';

export type BackwardsRow = {
  readonly pairs: number;
  readonly method: 'cut' | 'generator';
  readonly trials: number;
  readonly solvable: number;
  readonly unique: number;
  readonly undecided: number;
  /** Of unique boards. */
  readonly rate: number;
  readonly low: number;
  readonly high: number;
};

export const METHODS = { cut: 'Cut a path', generator: 'Our generator' } as const;

/** Both methods are judged by exact counting, which the generator does not use. */
export function backwards(setup: Omit<Setup, 'budget'>): Experiment<BackwardsRow> {
  const series = checkedPairs(setup, setup.pairs).flatMap((pairs): Series[] => {
    const cut: Series = {
      ...setup,
      source: 'backwards',
      judge: 'counter',
      pairs,
      budget: USUAL.budget,
    };
    const isOffered = !faultInRecipe(numberlink, { ...setup, level: 'easy', pairs });
    return isOffered ? [cut, { ...cut, source: 'generated' }] : [cut];
  });
  const summary = (tallies: readonly Tally[], source: Series['source'], name: string): string[] => {
    const { trials, solvable, unique } = tallies
      .filter((_, index) => series[index].source === source)
      .reduce(addTallies, NO_TRIALS);
    if (trials === 0) return [];
    return [
      `Of ${whole(trials)} boards ${name}, ${percent(solvable / trials)} were solvable and ${percent(unique / trials)} had just one solution.`,
    ];
  };
  return {
    series,
    rows: (tallies) =>
      tallies.map(({ trials, solvable, unique, undecided }, index) => ({
        pairs: series[index].pairs,
        method: series[index].source === 'generated' ? 'generator' : 'cut',
        trials,
        solvable,
        unique,
        undecided,
        ...estimate(unique, trials, undecided),
      })),
    columns: [
      ['Pairs', ({ pairs }) => whole(pairs)],
      ['Method', ({ method }) => METHODS[method]],
      ['Unique (95% interval)', (row) => (row.trials > 0 ? interval(row) : NOTHING)],
      ['Solvable', ({ solvable, trials }) => `${whole(solvable)} of ${whole(trials)}`],
      ['Undecided', ({ undecided }) => whole(undecided)],
    ],
    remarks: (tallies) => [
      ...summary(tallies, 'backwards', 'cut from a path'),
      ...summary(tallies, 'generated', 'from our generator'),
    ],
  };
}
