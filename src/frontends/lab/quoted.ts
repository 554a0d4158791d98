import type { Size } from '../../grid/polygons.ts';

/** Figures from someone else's run. They are the only ones in the lab that are not computed. */
export const QUOTED = {
  article: 'Numberlink Puzzle & Generator Maths',
  setup: { width: 6, height: 6, pairs: [3, 4, 5, 6, 8], trials: 400, budget: 80_000 },
  /** For each number of pairs in the set-up. */
  rates: [0.1525, 0.0525, 0.015, 0.005, 0],
  controls: [
    { side: 5, recovered: 60, trials: 60 },
    { side: 6, recovered: 60, trials: 60 },
    { side: 7, recovered: 6, trials: 32 },
  ],
} as const;

export function quotedControl({ width, height }: Size): string | undefined {
  const control = QUOTED.controls.find(({ side }) => side === width && side === height);
  return control && `${control.recovered} of ${control.trials}`;
}
