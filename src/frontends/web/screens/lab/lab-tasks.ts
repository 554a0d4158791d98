import type { Size } from '../../../../grid/polygons.ts';
import { pathsFrom, type ParityRow } from '../../../lab/parity.ts';
import type { Series, Tally } from '../../../lab/series.ts';
import { runTrials } from '../../../lab/trials.ts';

export const LAB_TASKS = {
  runTrials: (batch: [series: Series, first: number, count: number]): Tally => runTrials(...batch),
  pathsFrom: ({ size, cell }: { size: Size; cell: number }): ParityRow => pathsFrom(size, cell),
};

export type LabTasks = typeof LAB_TASKS;
