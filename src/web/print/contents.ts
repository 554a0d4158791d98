import { proxy } from 'comlink';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { boardsIn, type Section } from '../../book/book.ts';
import { Gathering, type Plan, type Supplier } from '../../book/gather.ts';
import { readPuzzle, writePuzzle } from '../../formats/json.ts';
import { attempt } from '../../formats/reading.ts';
import { Cancelled } from '../workers/background.ts';
import { engineWorker } from '../workers/engine-worker.ts';

/** A long book is laid out again only so often while it is being made. */
const REDRAW_MILLISECONDS = 250;

export interface Contents {
  readonly sections: readonly Section[];
  readonly done: number;
  readonly total: number;
  readonly repeats: number;
  readonly fault?: string;
}

function finished(sections: readonly Section[]): Contents {
  const total = boardsIn(sections).length;
  return { sections, done: total, total, repeats: 0 };
}

function soFar({ sections, done, total, repeats }: Gathering): Contents {
  return { sections, done, total, repeats: repeats.length };
}

function supplierOn(worker: ReturnType<typeof engineWorker>): Supplier {
  const ignore = proxy(() => undefined);
  return {
    examine: (board) => worker.ask((service) => service.examine(writePuzzle(board))),
    async make({ genre, width, height, level }, seed) {
      const { puzzle, solution } = await worker.ask((service) =>
        service.make(genre.name, { width, height, level }, seed, ignore),
      );
      return { board: readPuzzle(puzzle, [genre]), solution };
    },
  };
}

/** Makes a plan's puzzles in a worker, afresh whenever it changes. A reprint takes the place of the plan. */
export function useContents(plan: Plan, reprint: readonly Section[] | undefined): Contents {
  const { gathering, first } = useMemo(() => {
    if (reprint) return { first: finished(reprint) };
    const begun = attempt(() => new Gathering(plan));
    return begun instanceof Error
      ? { first: { ...finished([]), fault: begun.message } }
      : { gathering: begun, first: soFar(begun) };
  }, [plan, reprint]);
  const [latest, setLatest] = useState<{ of: Gathering; contents: Contents }>();
  useEffect(() => {
    if (!gathering) return undefined;
    const worker = engineWorker();
    let isWanted = true;
    let shownAt = performance.now();
    const show = (fault?: string): void => {
      shownAt = performance.now();
      if (isWanted) setLatest({ of: gathering, contents: { ...soFar(gathering), fault } });
    };
    const onPuzzle = (): void => {
      if (!isWanted) throw new Cancelled();
      if (performance.now() - shownAt > REDRAW_MILLISECONDS) show();
    };
    gathering
      .run(supplierOn(worker), onPuzzle)
      .finally(() => worker.close())
      .then(
        () => show(),
        (error: unknown) => show((error as Error).message),
      );
    return () => {
      isWanted = false;
      worker.close();
    };
  }, [gathering]);
  return latest && latest.of === gathering ? latest.contents : first;
}
