import type { ComponentChildren, JSX } from 'preact';
import { whole, type Experiment, type Row } from '../../../lab/table.ts';
import { Figure, type Chart } from '../../controls/figure.tsx';
import { readPuzzle } from '../../../../formats/text/json.ts';
import { GENRES } from '../../../../genres/registry.ts';
import type { Sample } from '../../../lab/series.ts';
import { StaticBoard } from '../../controls/static-board.tsx';
import { addressOf } from '../../routes.ts';
import type { Run } from './use-run.ts';

function RunBar({ run }: { run: Run }): JSX.Element {
  const { state, done, total } = run;
  const count = `${whole(done)} of ${whole(total)} boards`;
  const text = {
    running: count,
    done: `${whole(total)} boards tried`,
    cancelled: `Cancelled after ${count}`,
    failed: 'The worker stopped unexpectedly',
  }[state];
  return (
    <div class="run">
      <progress aria-label="Boards tried" value={done} max={total} />
      <span class="note">{text}</span>
      <button type="button" class="pill" onClick={state === 'running' ? run.cancel : run.restart}>
        {state === 'running' ? 'Cancel' : 'Run again'}
      </button>
    </div>
  );
}

interface Props<Each extends Row> {
  readonly title: string;
  readonly experiment: Experiment<Each>;
  readonly run: Run;
  readonly chart: (rows: readonly Each[]) => Chart;
  /** The controls. */
  readonly children: ComponentChildren;
}

/** An experiment's bench: its controls, its progress, its plot, and the same figures as a table. */
export function Results<Each extends Row>({
  title,
  experiment,
  run,
  chart,
  children,
}: Props<Each>): JSX.Element {
  const { columns } = experiment;
  const rows = experiment.rows(run.tallies);
  return (
    <div class="bench" ref={run.anchor} aria-busy={run.state === 'running'}>
      <div class="controls">{children}</div>
      <RunBar run={run} />
      <Figure chart={chart(rows)} />
      <div class="scroller" role="region" aria-label={title} tabIndex={0}>
        <table>
          <thead>
            <tr>
              {columns.map(([heading]) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, index) => (
              <tr key={index}>
                {columns.map(([heading, text], column) =>
                  column === 0 ? (
                    <th key={heading} scope="row">
                      {text(row)}
                    </th>
                  ) : (
                    <td key={heading}>{text(row)}</td>
                  ),
                )}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="finding" role="status">
        {run.state === 'done' && experiment.remarks(run.tallies).join(' ')}
      </p>
    </div>
  );
}

export type Captioned = Sample & { readonly caption: string };

/** Boards from the run, each a link to the game. */
export function Samples({ samples }: { samples: readonly Captioned[] }): JSX.Element {
  return (
    <ul class="samples">
      {samples.map(({ puzzle, solution, caption }) => {
        const board = readPuzzle(puzzle, GENRES);
        return (
          <li key={caption}>
            <a href={addressOf({ screen: 'play-link', board })}>
              <StaticBoard board={board} marks={solution} label="Play" />
              {caption}
            </a>
          </li>
        );
      })}
    </ul>
  );
}
