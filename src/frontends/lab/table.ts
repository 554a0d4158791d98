import type { Estimate } from './estimate.ts';
import type { Series, Tally } from './series.ts';

/** Flat, so that a row is a line of JSON or of CSV as it stands. */
export type Row = Readonly<Record<string, string | number | boolean | null>>;

export type Column<Each> = readonly [title: string, text: (row: Each) => string];

/** What to run, and how to read the tallies, finished or not. The page and the command line share these. */
export interface Experiment<Each extends Row> {
  readonly series: readonly Series[];
  readonly rows: (tallies: readonly Tally[]) => Each[];
  readonly columns: readonly Column<Each>[];
  /** What the tallies show, in a sentence or two. */
  readonly remarks: (tallies: readonly Tally[]) => string[];
}

export const NOTHING = '–';

const WHOLE = new Intl.NumberFormat('en');
const ROUGH = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

export function whole(value: number | null): string {
  return value === null ? NOTHING : WHOLE.format(value);
}

export function rough(value: number): string {
  return ROUGH.format(value);
}

export function percent(share: number): string {
  // Rounding must not turn "nearly all" into "all".
  return `${rough(share < 1 ? Math.min(share * 100, 99.9) : 100)}%`;
}

export function interval({ rate, low, high }: Estimate): string {
  if (rate === 0) return `under ${percent(high)}`;
  const decimals = rate >= 0.1 ? 1 : rate >= 0.001 ? 2 : 4;
  const [middle, from, to] = [rate, low, high].map((share) =>
    share === 1 ? '100' : Math.min(share * 100, 99.9).toFixed(decimals),
  );
  return `${middle}% (${from}–${to})`;
}
