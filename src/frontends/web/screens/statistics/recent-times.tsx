import { dot, gridY, line, ruleY } from '@observablehq/plot';
import type { JSX } from 'preact';
import { formatTime, type Result } from '../../../../game/state/statistics.ts';
import { Figure } from '../../controls/figure.tsx';

const MOST_SHOWN = 30;

export function RecentTimes({ solves }: { solves: readonly Result[] }): JSX.Element {
  const points = solves
    .map(({ time = 0, hinted = false }, index) => ({ solve: index + 1, time, hinted }))
    .slice(-MOST_SHOWN);
  const longest = Math.max(1000, ...points.map(({ time }) => time));
  const step =
    [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600]
      .map((seconds) => seconds * 1000)
      .find((each) => longest / each <= 3) ?? longest / 3;
  const ticks = Array.from({ length: Math.ceil(longest / step) + 1 }, (_, index) => index * step);
  const at = { x: 'solve', y: 'time' };
  const options = {
    height: 120,
    marginTop: 12,
    marginBottom: 8,
    marginLeft: 44,
    x: { axis: null, inset: 8 },
    y: { label: null, domain: [0, Math.max(...ticks)], ticks, tickFormat: formatTime, tickSize: 0 },
    marks: [
      gridY(ticks),
      ruleY([0], { strokeOpacity: 0.4 }),
      line(points, { ...at, stroke: 'var(--accent)', strokeOpacity: 0.35 }),
      dot(
        points.filter(({ hinted }) => !hinted),
        { ...at, fill: 'var(--accent)', r: 3.5 },
      ),
      dot(
        points.filter(({ hinted }) => hinted),
        { ...at, stroke: 'var(--accent)', fill: 'var(--paper)', r: 3 },
      ),
    ],
  };
  const legend = [
    { name: `Last ${points.length} solves`, ink: 'var(--accent)', symbol: '●' },
    { name: 'With hints', ink: 'var(--accent)', symbol: '○' },
  ];
  return (
    <div class="recent">
      <Figure chart={{ options, legend }} />
      <p class="unseen">
        Recent times, oldest first:{' '}
        {points
          .map(({ time, hinted }) => formatTime(time) + (hinted ? ' with hints' : ''))
          .join(', ')}
        .
      </p>
    </div>
  );
}
