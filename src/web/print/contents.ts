import { proxy } from 'comlink';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { boardsIn, type Section } from '../../book/book.ts';
import { BookBuilder, type BookRequest, type BookEngine } from '../../book/gather.ts';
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

function soFar({ sections, done, total, repeats }: BookBuilder): Contents {
  return { sections, done, total, repeats: repeats.length };
}

function supplierOn(worker: ReturnType<typeof engineWorker>): BookEngine {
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
export function useContents(plan: BookRequest, reprint: readonly Section[] | undefined): Contents {
  const { builder, first } = useMemo(() => {
    if (reprint) return { first: finished(reprint) };
    const begun = attempt(() => new BookBuilder(plan));
    return begun instanceof Error
      ? { first: { ...finished([]), fault: begun.message } }
      : { builder: begun, first: soFar(begun) };
  }, [plan, reprint]);
  const [latest, setLatest] = useState<{ of: BookBuilder; contents: Contents }>();
  useEffect(() => {
    if (!builder) return undefined;
    const worker = engineWorker();
    let isWanted = true;
    let shownAt = performance.now();
    const show = (fault?: string): void => {
      shownAt = performance.now();
      if (isWanted) setLatest({ of: builder, contents: { ...soFar(builder), fault } });
    };
    const onPuzzle = (): void => {
      if (!isWanted) throw new Cancelled();
      if (performance.now() - shownAt > REDRAW_MILLISECONDS) show();
    };
    builder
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
  }, [builder]);
  return latest && latest.of === builder ? latest.contents : first;
}
