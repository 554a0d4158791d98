import { estimate, overlap, type Estimate } from './estimate.ts';
import { QUOTED, USUAL } from './setup.ts';
import { estimateIn, rateText, scatter, type ScatterRow } from './scatter.ts';
import type { Tally } from './series.ts';
import { interval, NOTHING, percent, rough, whole, type Experiment } from './table.ts';

/** Enough to fix the first row's rate to within half a point. */
const COUNTED_TRIALS = 40_000;

export type PublishedRow = ScatterRow & {
  readonly quotedRate: number;
  /** From a larger sample, with each board's solutions counted exactly. */
  readonly countedTrials: number;
  readonly countedRate: number | null;
  readonly countedLow: number | null;
  readonly countedHigh: number | null;
};

/** The article gives only the rate. The interval follows from its number of trials. */
export function quotedIn({ quotedRate }: PublishedRow): Estimate {
  const { trials } = QUOTED.setup;
  return estimate(Math.round(quotedRate * trials), trials);
}

export function countedIn(row: PublishedRow): Estimate | undefined {
  return estimateIn({ ...row, rate: row.countedRate, low: row.countedLow, high: row.countedHigh });
}

function quotedText({ quotedRate }: PublishedRow): string {
  return quotedRate === 0 ? 'none' : `${Number((quotedRate * 100).toFixed(2))}%`;
}

function difference(row: PublishedRow): string[] {
  const counted = countedIn(row);
  if (!counted) return [];
  const quoted = quotedIn(row);
  const gap = rough(Math.abs(counted.rate - quoted.rate) * 100);
  const figures =
    `For ${row.pairs} pairs the article gives ${quotedText(row)}, ` +
    `and exact counting of ${whole(row.countedTrials)} boards gives ${percent(counted.rate)}`;
  const chance = overlap(counted, quoted)
    ? 'Their 95% intervals overlap, so chance alone could explain that.'
    : 'Their 95% intervals do not overlap. We have not run the article’s program, so we do not know the cause.';
  return [`${figures}: a difference of ${gap} points. ${chance}`];
}

/** The article's set-up, with its figures beside ours. Its cap counted its own steps, and ours counts our work. */
export function published(seed: string): Experiment<PublishedRow> {
  const ours = scatter({ ...QUOTED.setup, seed });
  const exact = scatter(
    { ...QUOTED.setup, seed, trials: COUNTED_TRIALS, budget: USUAL.budget },
    'counter',
  );
  const rows = (tallies: readonly Tally[]): PublishedRow[] => {
    const counted = exact.rows(tallies.slice(ours.series.length));
    return ours.rows(tallies).map((row, index) => ({
      ...row,
      quotedRate: QUOTED.rates[index],
      countedTrials: counted[index].trials,
      countedRate: counted[index].rate,
      countedLow: counted[index].low,
      countedHigh: counted[index].high,
    }));
  };
  const countedText = (row: PublishedRow): string => {
    const counted = countedIn(row);
    return counted ? interval(counted) : NOTHING;
  };
  return {
    series: [...ours.series, ...exact.series],
    rows,
    columns: [
      ours.columns[0],
      ['Article, quoted', quotedText],
      [`Ours, ${QUOTED.setup.trials} trials`, rateText],
      [`Counted exactly, ${whole(COUNTED_TRIALS)} trials`, countedText],
      ...ours.columns.slice(-3),
    ],
    remarks: (tallies) => [...ours.remarks(tallies), ...difference(rows(tallies)[0])],
  };
}
