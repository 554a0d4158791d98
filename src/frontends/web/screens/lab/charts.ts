import { barX, dot, gridY, line, ruleX, text, type Markish } from '@observablehq/plot';
import { METHODS, type BackwardsRow } from '../../../lab/backwards.ts';
import type { ControlRow } from '../../../lab/control.ts';
import type { Estimate } from '../../../lab/estimate.ts';
import { countedIn, quotedIn, type PublishedRow } from '../../../lab/published.ts';
import { estimateIn, type ScatterRow } from '../../../lab/scatter.ts';
import { sizeName } from '../../../lab/setup.ts';
import { percent } from '../../../lab/table.ts';
import type { Chart } from '../../controls/figure.tsx';

/** Each trace differs in shape as well as in colour. */
const STYLES = [
  { ink: 'var(--accent)', shape: 'circle', symbol: '●' },
  { ink: 'var(--pair-3)', shape: 'square', symbol: '■' },
  { ink: 'var(--pair-4)', shape: 'diamond2', symbol: '◆' },
] as const;

type Datum = Estimate & { readonly pairs: number };

function pointsOf<Each extends { pairs: number }>(
  rows: readonly Each[],
  read: (row: Each) => Estimate | undefined,
): Datum[] {
  return rows.flatMap((row) => {
    const found = read(row);
    return found ? [{ ...found, pairs: row.pairs }] : [];
  });
}

/** A log scale has no place for a rate of zero, so there only its upper bound is drawn. */
function marksOf(
  points: readonly Datum[],
  index: number,
  traces: number,
  isLog: boolean,
): Markish[] {
  const { ink, shape } = STYLES[index];
  const at = { x: 'pairs', dx: (index - (traces - 1) / 2) * 10 };
  const seen = points.filter(({ rate }) => rate > 0 || !isLog);
  const bounded = points.filter((point) => !seen.includes(point));
  return [
    line(seen, { ...at, y: 'rate', stroke: ink, strokeOpacity: 0.35 }),
    ruleX(seen, { ...at, y1: 'low', y2: 'high', stroke: ink, strokeWidth: 2 }),
    dot(seen, { ...at, y: 'rate', fill: ink, symbol: shape, r: 4 }),
    text(bounded, { ...at, y: 'high', text: () => '▽', fill: ink, fontSize: 14, dy: 4 }),
  ];
}

function ratesChart(
  label: string,
  pairs: readonly number[],
  traces: Readonly<Record<string, readonly Datum[]>>,
  isLog: boolean,
): Chart {
  const all = Object.values(traces);
  const least = Math.min(
    0.001,
    ...all.flat().map(({ rate, low, high }) => (rate > 0 ? low : high)),
  );
  const decades = Math.ceil(-Math.log10(least));
  const ticks = isLog
    ? Array.from({ length: decades + 1 }, (_, power) => 10 ** -power)
    : [0, 0.25, 0.5, 0.75, 1];
  const legend = Object.keys(traces).map((name, index) => ({ name, ...STYLES[index] }));
  const bound = { name: 'None found: upper bound', ink: 'inherit', symbol: '▽' };
  return {
    options: {
      height: 260,
      x: {
        label: 'Pairs',
        labelArrow: false,
        labelAnchor: 'center',
        domain: [Math.min(...pairs) - 0.5, Math.max(...pairs) + 0.5],
        ticks: [...new Set(pairs)],
        tickFormat: 'd',
      },
      y: {
        label,
        labelArrow: false,
        type: isLog ? 'log' : 'linear',
        domain: [Math.min(...ticks), 1],
        ticks,
        tickFormat: percent,
        tickSize: 0,
      },
      marks: [gridY(ticks), all.map((points, index) => marksOf(points, index, all.length, isLog))],
    },
    legend: isLog ? [...legend, bound] : legend,
  };
}

function solvableChart(
  rows: readonly ScatterRow[],
  traces: Readonly<Record<string, readonly Datum[]>>,
): Chart {
  const chart = ratesChart(
    'Solvable (log scale)',
    rows.map(({ pairs }) => pairs),
    traces,
    true,
  );
  return rows[0].withheld ? { ...chart, instead: 'Withheld: the control failed' } : chart;
}

export function scatterChart(rows: readonly ScatterRow[]): Chart {
  return solvableChart(rows, { 'Rate, with its 95% interval': pointsOf(rows, estimateIn) });
}

export function publishedChart(rows: readonly PublishedRow[]): Chart {
  return solvableChart(rows, {
    Ours: pointsOf(rows, estimateIn),
    'Article, quoted': pointsOf(rows, quotedIn),
    'Counted exactly': pointsOf(rows, countedIn),
  });
}

export function backwardsChart(rows: readonly BackwardsRow[]): Chart {
  const traces = Object.entries(METHODS).map(
    ([method, name]) =>
      [
        name,
        pointsOf(rows, (row) => (row.method === method && row.trials > 0 ? row : undefined)),
      ] as const,
  );
  return ratesChart(
    'Just one solution',
    rows.map(({ pairs }) => pairs),
    Object.fromEntries(traces),
    false,
  );
}

const OUTCOMES = [
  { key: 'recovered', name: 'Recovered', ink: 'var(--accent)', symbol: '■' },
  { key: 'undecided', name: 'Undecided', ink: 'var(--dim)', symbol: '■' },
  {
    key: 'missed',
    name: 'Called impossible',
    ink: 'color-mix(in srgb, var(--error) 55%, var(--paper))',
    symbol: '■',
  },
] as const;

export function controlChart(rows: readonly ControlRow[]): Chart {
  const tried = rows.filter(({ trials }) => trials > 0);
  const bars = tried.flatMap((row) =>
    OUTCOMES.map(({ key, ink }) => ({ size: sizeName(row), share: row[key] / row.trials, ink })),
  );
  const verdicts = tried.filter(({ passed }) => passed !== null);
  return {
    options: {
      height: 44 + 26 * rows.length,
      marginTop: 4,
      marginLeft: 38,
      marginRight: 48,
      x: {
        label: 'Boards with a known solution',
        labelArrow: false,
        labelAnchor: 'center',
        domain: [0, 1],
        ticks: [0, 0.5, 1],
        tickFormat: percent,
      },
      y: { label: null, domain: rows.map(sizeName), tickSize: 0, padding: 0.3 },
      color: { type: 'identity' },
      marks: [
        barX(bars, { y: 'size', x: 'share', fill: 'ink' }),
        text(verdicts, {
          y: sizeName,
          x: 1,
          text: ({ passed }: ControlRow) => (passed ? 'passes' : 'fails'),
          textAnchor: 'start',
          dx: 8,
        }),
      ],
    },
    legend: OUTCOMES,
  };
}
