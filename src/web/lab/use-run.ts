import type { RefObject } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { NO_TRIALS, runSeries, trialsIn, type Series, type Tally } from '../../lab/series.ts';
import { Background, Cancelled } from '../workers/background.ts';
import type { LabService } from './lab.worker.ts';

/** A plot is slow to draw, so results reach the page only this often. */
const REDRAW_MILLISECONDS = 120;
/** A slider sends many values, of which only the last is worth a run. */
const SETTLE_MILLISECONDS = 60;

interface Progress {
  readonly tallies: readonly Tally[];
  readonly state: 'running' | 'done' | 'cancelled' | 'failed';
}

export interface Run extends Progress {
  /** The run waits until this element is nearly in view. */
  readonly anchor: RefObject<HTMLDivElement | null>;
  readonly done: number;
  readonly total: number;
  readonly cancel: () => void;
  readonly restart: () => void;
}

export function useLabWorker(): Background<LabService> {
  const worker = useMemo(
    () =>
      new Background<LabService>(
        () => new Worker(new URL('./lab.worker.ts', import.meta.url), { type: 'module' }),
      ),
    [],
  );
  useEffect(() => () => worker.close(), [worker]);
  return worker;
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
  const worker = useLabWorker();
  const [anchor, seen] = useSeen();
  const [attempt, setAttempt] = useState(0);
  const start = useMemo(
    (): Progress => ({ tallies: series.map(() => NO_TRIALS), state: 'running' }),
    [series, attempt],
  );
  const [latest, setLatest] = useState({ start, progress: start });
  const stop = useRef<() => void>(() => undefined);

  useEffect(() => {
    let { tallies } = start;
    let isOver = false;
    const show = (state: Progress['state']): void => {
      if (!isOver) setLatest({ start, progress: { tallies, state } });
      isOver ||= state !== 'running';
    };
    const run = async (): Promise<void> => {
      let shownAt = 0;
      for await (tallies of runSeries(series, (...batch) =>
        worker.ask((service) => service.runTrials(...batch)),
      )) {
        if (performance.now() - shownAt < REDRAW_MILLISECONDS) continue;
        shownAt = performance.now();
        show('running');
      }
      show('done');
    };
    const timer = setTimeout(() => {
      if (seen) run().catch((error: unknown) => error instanceof Cancelled || show('failed'));
    }, SETTLE_MILLISECONDS);
    const halt = (): void => {
      isOver = true;
      clearTimeout(timer);
      worker.cancel();
    };
    stop.current = () => {
      show('cancelled');
      halt();
    };
    return halt;
  }, [start, seen]);

  const progress = latest.start === start ? latest.progress : start;
  return {
    ...progress,
    anchor,
    done: trialsIn(progress.tallies),
    total: trialsIn(series),
    cancel: () => stop.current(),
    restart: () => setAttempt(attempt + 1),
  };
}
