import type { RefObject } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { NO_TRIALS, runSeries, trialsIn, type Series, type Tally } from '../../../lab/series.ts';
import { WorkerPool } from '../../../background/pool.ts';
import { webThread } from '../../../background/web-thread.ts';
import { useTask } from '../../controls/use-task.ts';
import { useServices } from '../../services.ts';
import type { LabTasks } from './lab-tasks.ts';

/** A plot is slow to draw, so results reach the page only this often. */
const REDRAW_MILLISECONDS = 120;
/** A slider sends many values, of which only the last is worth a run. */
const SETTLE_MILLISECONDS = 60;

interface RunState {
  readonly tallies: readonly Tally[];
  readonly state: 'running' | 'done' | 'cancelled' | 'failed';
}

export interface Run extends RunState {
  /** The run waits until this element is nearly in view. */
  readonly anchor: RefObject<HTMLDivElement | null>;
  readonly done: number;
  readonly total: number;
  readonly cancel: () => void;
  readonly restart: () => void;
}

/** Each experiment has a thread of its own, so that a long run holds up no other. */
export function useLabPool(): WorkerPool<LabTasks> {
  const pool = useMemo(() => {
    const create = (): Worker =>
      new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' });
    return new WorkerPool<LabTasks>(webThread(create), 1);
  }, []);
  useEffect(() => () => pool.release(), [pool]);
  return pool;
}

export function useSeen(): [RefObject<HTMLDivElement | null>, boolean] {
  const anchor = useRef<HTMLDivElement>(null);
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && setSeen(true),
    );
    if (anchor.current) observer.observe(anchor.current);
    return () => observer.disconnect();
  }, []);
  return [anchor, seen];
}

function createRuns(): Map<string, RunState> {
  return new Map();
}

/** Runs some series in a worker. A run outlasts the page, so that it is as it was after a visit to a sample board. */
export function useRun(series: readonly Series[]): Run {
  const pool = useLabPool();
  const runs = useServices().lasting(createRuns);
  const [anchor, seen] = useSeen();
  const [attempt, setAttempt] = useState(0);
  const key = JSON.stringify(series);
  const cancelling = useMemo(() => new AbortController(), [key, attempt]);
  const start = useMemo(
    (): RunState => runs.get(key) ?? { tallies: series.map(() => NO_TRIALS), state: 'running' },
    [cancelling],
  );

  const run = async (stale: AbortSignal, report: (value: RunState) => void): Promise<RunState> => {
    const signal = AbortSignal.any([stale, cancelling.signal]);
    let [tallies, shownAt] = [start.tallies, 0];
    const kept = (state: RunState['state']): RunState => {
      if (!stale.aborted) runs.set(key, { tallies, state });
      return { tallies, state };
    };
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MILLISECONDS));
    try {
      for await (tallies of runSeries(
        series,
        (...batch) => pool.run('runTrials', batch, { signal }),
        start.tallies,
      )) {
        if (performance.now() - shownAt < REDRAW_MILLISECONDS) continue;
        shownAt = performance.now();
        report(kept('running'));
      }
      return kept('done');
    } catch {
      return kept(signal.aborted ? 'cancelled' : 'failed');
    }
  };
  const { value: { tallies, state } = start } = useTask<RunState>(
    (...task) => (seen && start.state === 'running' ? run(...task) : undefined),
    [cancelling, seen],
  );
  return {
    tallies,
    state,
    anchor,
    done: trialsIn(tallies),
    total: trialsIn(series),
    cancel: () => cancelling.abort(),
    restart: () => (runs.delete(key), setAttempt(attempt + 1)),
  };
}
