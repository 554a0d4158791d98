import type { Size } from '../../grid/polygons.ts';
import { backwards } from '../lab/backwards.ts';
import { control, touching } from '../lab/control.ts';
import { pathsFrom, type ParityRow } from '../lab/parity.ts';
import { published } from '../lab/published.ts';
import { scatter } from '../lab/scatter.ts';
import { runSeries, trialsIn, type Tally } from '../lab/series.ts';
import { mostPairs, SIDES, square, USUAL, type Setup } from '../lab/setup.ts';
import { whole, type Column, type Experiment, type Row } from '../lab/table.ts';
import { runTrials } from '../lab/trials.ts';
import { ProgressBar } from './progress.ts';

export interface LabFlags extends Omit<Setup, keyof Size | 'pairs'> {
  readonly size?: Size;
  readonly pairs?: readonly number[];
  readonly allowTouching?: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
}

function asTable<Each>(rows: readonly Each[], columns: readonly Column<Each>[]): string[] {
  const cells = columns.map(([title, text]) => [title, ...rows.map(text)]);
  const widths = cells.map((column) => Math.max(...column.map(({ length }) => length)));
  return cells[0].map((_, row) =>
    cells.map((column, index) => column[row].padStart(widths[index])).join('  '),
  );
}

/** No field holds a comma or a quote, so none needs quoting. */
function asCsv(rows: readonly Row[]): string[] {
  const keys = Object.keys(rows[0]);
  return [keys, ...rows.map((row) => keys.map((key) => row[key]))].map((fields) =>
    fields.join(','),
  );
}

function print<Each extends Row>(
  rows: readonly Each[],
  columns: readonly Column<Each>[],
  remarks: readonly string[],
  { json, csv }: LabFlags,
): void {
  const lines = json
    ? rows.map((row) => JSON.stringify(row))
    : csv
      ? asCsv(rows)
      : [...asTable(rows, columns), '', ...remarks];
  process.stdout.write(`${lines.join('\n')}\n`);
  // A program that gets no figures must still be able to tell its user why.
  if ((json || csv) && rows.some((row) => row.withheld)) process.stderr.write(`${remarks[0]}\n`);
}

async function perform<Each extends Row>(
  experiment: Experiment<Each>,
  flags: LabFlags,
): Promise<void> {
  const progress = new ProgressBar(process.stderr, trialsIn(experiment.series));
  let tallies: readonly Tally[] = [];
  for await (tallies of runSeries(experiment.series, runTrials)) progress.reach(trialsIn(tallies));
  progress.hide();
  print(experiment.rows(tallies), experiment.columns, experiment.remarks(tallies), flags);
}

function setupOf({ size = USUAL, pairs, trials, seed, budget }: LabFlags): Setup {
  const usual = USUAL.pairs.filter((count) => count <= mostPairs(size));
  return {
    width: size.width,
    height: size.height,
    pairs: pairs ?? (usual.length > 0 ? usual : [1]),
    trials,
    seed,
    budget,
  };
}

function parity(flags: LabFlags): void {
  const size = flags.size ?? square(5);
  // The first start is counted alone, so that a size out of range is refused before anything is laid out for it.
  const rows = [pathsFrom(size, 0)];
  for (let cell = 1; cell < size.width * size.height; cell++) rows.push(pathsFrom(size, cell));
  const columns: Column<ParityRow>[] = [
    ['Row', ({ row }) => String(row + 1)],
    ['Column', ({ column }) => String(column + 1)],
    ['Colour', ({ colour }) => colour],
    ['Paths from here', ({ paths }) => whole(paths)],
  ];
  const remarks = (['dark', 'light'] as const).map((colour) => {
    const starts = rows.filter((row) => row.colour === colour);
    return `The ${starts.length} ${colour} cells start ${whole(starts.reduce((sum, { paths }) => sum + paths, 0))} paths.`;
  });
  print(rows, columns, remarks, flags);
}

export const EXPERIMENTS = {
  scatter: (flags) => perform(scatter(setupOf(flags)), flags),
  published: (flags) => perform(published(flags.seed), flags),
  control: (flags) =>
    perform(control(flags.size ? [flags.size] : SIDES.map(square), setupOf(flags)), flags),
  backwards: (flags) => perform(backwards(setupOf(flags)), flags),
  touching: (flags) => perform(touching(flags.allowTouching ?? false, setupOf(flags)), flags),
  parity,
} satisfies Record<string, (flags: LabFlags) => Promise<void> | void>;
