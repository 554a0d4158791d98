import { counted } from '../../core/words.ts';
import { controlRow, controlSeries, describeControl, type ControlRow } from './control.ts';
import { estimate, type Estimate } from './estimate.ts';
import type { Series, Tally } from './series.ts';
import { checkedPairs, CONTROL_TRIALS, type Setup } from './setup.ts';
import { interval, NOTHING, rough, whole, type Column, type Experiment } from './table.ts';

/** Every figure is null unless the control has passed. */
export type ScatterRow = {
  readonly pairs: number;
  readonly trials: number;
  readonly solvable: number | null;
  readonly impossible: number | null;
  readonly undecided: number | null;
  readonly rate: number | null;
  readonly low: number | null;
  readonly high: number | null;
  /** Both are also null where no board was solvable. */
  readonly triesPerBoard: number | null;
  readonly fallPerPair: number | null;
  readonly withheld: boolean;
};

const NO_FIGURES = {
  solvable: null,
  impossible: null,
  undecided: null,
  rate: null,
  low: null,
  high: null,
  triesPerBoard: null,
  fallPerPair: null,
};

export function estimateIn({ rate, low, high }: ScatterRow): Estimate | undefined {
  return rate === null || low === null || high === null ? undefined : { rate, low, high };
}

export function rateText(row: ScatterRow): string {
  const found = estimateIn(row);
  return found ? interval(found) : row.withheld ? 'withheld' : NOTHING;
}

function triesText({ triesPerBoard, high }: ScatterRow): string {
  if (triesPerBoard !== null) return rough(triesPerBoard);
  return high === null ? NOTHING : `over ${rough(1 / high)}`;
}

const COLUMNS: readonly Column<ScatterRow>[] = [
  ['Pairs', ({ pairs }) => whole(pairs)],
  ['Rate (95% interval)', rateText],
  ['Tries per good board', triesText],
  [
    'Fall per pair',
    ({ fallPerPair }) => (fallPerPair === null ? NOTHING : `÷ ${rough(fallPerPair)}`),
  ],
  ['Solvable', ({ solvable }) => whole(solvable)],
  ['Impossible', ({ impossible }) => whole(impossible)],
  ['Undecided', ({ undecided }) => whole(undecided)],
];

function rowsOf(
  counts: readonly number[],
  tallies: readonly Tally[],
  { passed }: ControlRow,
): ScatterRow[] {
  const rateAt = (index: number): number => tallies[index].solvable / tallies[index].trials;
  return counts.map((pairs, index) => {
    const { trials, solvable, impossible, undecided } = tallies[index];
    const withheld = passed === false;
    if (!passed || trials === 0) return { pairs, trials, ...NO_FIGURES, withheld };
    const falls = index > 0 && solvable > 0 && rateAt(index - 1) > 0;
    return {
      pairs,
      trials,
      solvable,
      impossible,
      undecided,
      ...estimate(solvable, trials, undecided),
      triesPerBoard: solvable > 0 ? trials / solvable : null,
      fallPerPair: falls
        ? (rateAt(index - 1) / rateAt(index)) ** (1 / (pairs - counts[index - 1]))
        : null,
      withheld,
    };
  });
}

/** Pairs dropped on random cells. The series of the control come first, and then one for each row. */
export function scatter(setup: Setup, judge: Series['judge'] = 'solver'): Experiment<ScatterRow> {
  const counts = checkedPairs(setup, setup.pairs);
  const controls = controlSeries({ ...setup, trials: CONTROL_TRIALS }, judge);
  const controlIn = (tallies: readonly Tally[]): ControlRow =>
    controlRow(controls, tallies.slice(0, controls.length));
  const rows = (tallies: readonly Tally[]): ScatterRow[] =>
    rowsOf(counts, tallies.slice(controls.length), controlIn(tallies));
  return {
    series: [
      ...controls,
      ...counts.map((pairs): Series => ({ ...setup, source: 'scattered', judge, pairs })),
    ],
    rows,
    columns: COLUMNS,
    remarks(tallies) {
      const undecided = rows(tallies).reduce((sum, row) => sum + (row.undecided ?? 0), 0);
      const caution = `${counted(undecided, 'board is', 'boards are')} undecided, so the intervals are widened in case of a missed solution.`;
      return [describeControl(controlIn(tallies)), ...(undecided > 0 ? [caution] : [])];
    },
  };
}
