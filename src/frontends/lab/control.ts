import { counted } from '../../core/words.ts';
import type { Size } from '../../grid/polygons.ts';
import { quotedControl, checkedPairs, sizeName, square, type Setup } from './setup.ts';
import { addTallies, NO_TRIALS, trialsIn, type Series, type Tally } from './series.ts';
import { NOTHING, whole, type Column, type Experiment } from './table.ts';

export type ControlRow = {
  readonly width: number;
  readonly height: number;
  readonly trials: number;
  readonly recovered: number;
  /** Called impossible, although each was built from a solution. */
  readonly missed: number;
  readonly undecided: number;
  /** Null until every board has been tried, unless one has already failed. */
  readonly passed: boolean | null;
};

/** Boards with a known solution, put to the same judge at the same budget. */
export function controlSeries(setup: Setup, judge: Series['judge']): Series[] {
  return checkedPairs(setup, setup.pairs).map((pairs) => ({
    ...setup,
    source: 'backwards',
    judge,
    pairs,
  }));
}

/** Of the series of one size. */
export function controlRow(series: readonly Series[], tallies: readonly Tally[]): ControlRow {
  const [{ width, height }] = series;
  const { trials, solvable, impossible, undecided } = tallies.reduce(addTallies, NO_TRIALS);
  const passed = solvable < trials ? false : trials === trialsIn(series) || null;
  return { width, height, trials, recovered: solvable, missed: impossible, undecided, passed };
}

export function describeControl(row: ControlRow): string {
  const { trials, recovered, missed, undecided, passed } = row;
  const boards = `${whole(trials)} boards of ${sizeName(row)} that were built from a solution`;
  if (passed === null) return `The control at ${sizeName(row)} has not finished.`;
  if (passed) return `The control passed: the solver recovered all ${boards}.`;
  const causes = [
    undecided > 0 && `ran out of budget on ${whole(undecided)}`,
    missed > 0 && `called ${whole(missed)} impossible`,
  ];
  const found = `the solver recovered only ${whole(recovered)} of ${boards}`;
  return `The figures are withheld: ${found}. It ${causes.filter(Boolean).join(', and ')}.`;
}

const COLUMNS: readonly Column<ControlRow>[] = [
  ['Size', sizeName],
  ['Recovered', ({ recovered, trials }) => `${whole(recovered)} of ${whole(trials)}`],
  ['Undecided', ({ undecided }) => whole(undecided)],
  ['Called impossible', ({ missed }) => whole(missed)],
  ['Figures', ({ passed }) => (passed === null ? NOTHING : passed ? 'reported' : 'withheld')],
];

function controlOf(groups: readonly Series[][]): Experiment<ControlRow> {
  const series = groups.flat();
  const rows = (tallies: readonly Tally[]): ControlRow[] =>
    groups.map((group) =>
      controlRow(
        group,
        group.map((each) => tallies[series.indexOf(each)]),
      ),
    );
  return {
    series,
    rows,
    columns: COLUMNS,
    remarks(tallies) {
      const failed = rows(tallies).filter(({ passed }) => passed === false);
      if (failed.length === 0) return ['The solver recovered every board, at every size tried.'];
      const sizes = failed.map(sizeName).join(', ');
      return [`The control fails at ${counted(failed.length, 'size')}: ${sizes}.`];
    },
  };
}

export function control(
  sizes: readonly Size[],
  setup: Omit<Setup, keyof Size>,
): Experiment<ControlRow> {
  const experiment = controlOf(sizes.map((size) => controlSeries({ ...setup, ...size }, 'solver')));
  return {
    ...experiment,
    columns: [...COLUMNS, ['Article, quoted', (row) => quotedControl(row) ?? NOTHING]],
  };
}

const TOUCHING_SIDES = [2, 3, 4, 5, 6, 7, 8];

/** The control from 2×2 up, with one pair fewer than the side, under the true rule or the false one. */
export function touching(
  mayTouch: boolean,
  setup: Pick<Setup, 'trials' | 'seed' | 'budget'>,
): Experiment<ControlRow> {
  const judge = mayTouch ? 'solver' : 'no-touching';
  return controlOf(
    TOUCHING_SIDES.map((side) =>
      controlSeries({ ...setup, ...square(side), pairs: [side - 1] }, judge),
    ),
  );
}
