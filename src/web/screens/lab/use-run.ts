import type { RefObject } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { NO_TRIALS, runSeries, trialsIn, type Series, type Tally } from '../../../lab/series.ts';
import { WorkerPool } from '../../../background/pool.ts';
import { webThread } from '../../../background/web-thread.ts';
import { useTask } from '../../controls/use-task.ts';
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

/** Runs some series in a worker, afresh whenever they change. */
export function useRun(series: readonly Series[]): Run {
  const pool = useLabPool();
  const [anchor, seen] = useSeen();
  const [attempt, setAttempt] = useState(0);
  const cancelling = useMemo(() => new AbortController(), [series, attempt]);
  const untried = useMemo(() => series.map(() => NO_TRIALS), [series]);

  const run = async (stale: AbortSignal, report: (value: RunState) => void): Promise<RunState> => {
    const signal = AbortSignal.any([stale, cancelling.signal]);
    let [tallies, shownAt] = [untried as readonly Tally[], 0];
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MILLISECONDS));
    try {
      for await (tallies of runSeries(series, (...batch) =>
        pool.run('runTrials', batch, { signal }),
      )) {
        if (performance.now() - shownAt < REDRAW_MILLISECONDS) continue;
        shownAt = performance.now();
        report({ tallies, state: 'running' });
      }
      return { tallies, state: 'done' };
    } catch {
      return { tallies, state: signal.aborted ? 'cancelled' : 'failed' };
    }
  };
  const { value } = useTask<RunState>(
    (...task) => (seen ? run(...task) : undefined),
    [cancelling, seen],
  );
  const { tallies = untried, state = 'running' } = value ?? {};
  return {
    tallies,
    state,
    anchor,
    done: trialsIn(tallies),
    total: trialsIn(series),
    cancel: () => cancelling.abort(),
    restart: () => setAttempt(attempt + 1),
  };
}
