import { proxy } from 'comlink';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { boardsIn, type Entry, type Section } from '../../book/book.ts';
import { faultInOrders, faultInVerdict, Shelf, titleOf, type Order } from '../../book/gather.ts';
import { blankBoard, type Board } from '../../core/board.ts';
import { emptyMarks } from '../../core/marks.ts';
import { readPuzzle, writePuzzle } from '../../formats/json.ts';
import { refuse, type Reading } from '../../formats/reading.ts';
import { engineWorker } from '../workers/engine-worker.ts';

/** A long book is laid out again only so often while it is being made. */
const REDRAW_MILLISECONDS = 250;

/** What the reader has asked for. */
export interface Plan {
  readonly orders: readonly Order[];
  readonly fromFile: readonly Reading[];
  /** From a manifest, in place of both of those. */
  readonly reprint?: readonly Section[];
  readonly avoided: readonly Board[];
  readonly seed: string;
}

export interface Contents {
  /** Blank boards stand in for the puzzles that are still to come. */
  readonly sections: readonly Section[];
  readonly done: number;
  readonly total: number;
  readonly repeats: number;
  readonly fault?: string;
}

function standIn(board: Board): Entry {
  return { board, solution: emptyMarks(board.lattice) };
}

function start({ orders, fromFile, reprint }: Plan): Contents {
  const fault = reprint
    ? undefined
    : (faultInOrders(orders) ??
      (orders.length + fromFile.length === 0
        ? 'add a section, or some puzzles from a file'
        : undefined));
  if (fault) return { sections: [], done: 0, total: 0, repeats: 0, fault };
  const sections = reprint ?? [
    ...(fromFile.length > 0
      ? [{ title: 'Puzzles', entries: fromFile.map(({ board }) => standIn(board)) }]
      : []),
    ...orders.map((order) => ({
      title: titleOf(order),
      entries: Array.from<Entry>({ length: order.count }).fill(
        standIn(blankBoard(order.genre, order)),
      ),
    })),
  ];
  const total = boardsIn(sections).length;
  return { sections, done: reprint ? total : 0, total, repeats: 0 };
}

/** Yields each section's place and its next puzzle; or no puzzle, for one from a file that repeats another. */
async function* gather(
  plan: Plan,
  worker: ReturnType<typeof engineWorker>,
): AsyncGenerator<[section: number, entry: Entry | undefined]> {
  const shelf = new Shelf(plan.avoided);
  for (const [index, { board, level }] of plan.fromFile.entries()) {
    const { verdict, solution } = await worker.ask((service) =>
      service.examine(writePuzzle(board)),
    );
    const fault = faultInVerdict(verdict);
    if (fault || !solution) refuse(`puzzle ${index + 1} of the file cannot be used: ${fault}`);
    yield [0, shelf.admit(board) ? { board, level, solution } : undefined];
  }
  const ignore = proxy(() => undefined);
  const make = async ({ genre, width, height, level }: Order, seed: string): Promise<Entry> => {
    const { puzzle, solution } = await worker.ask((service) =>
      service.make(genre.name, { width, height, level }, seed, ignore),
    );
    const board = readPuzzle(puzzle, [genre]);
    return { ...standIn(board), ...(solution && { solution }) };
  };
  for (const [index, order] of plan.orders.entries())
    for await (const entry of shelf.fill(order, plan.seed, make))
      yield [index + Math.sign(plan.fromFile.length), entry];
}

/** Makes a plan's puzzles in a worker, afresh whenever it changes. */
export function useContents(plan: Plan): Contents {
  const first = useMemo(() => start(plan), [plan]);
  const [latest, setLatest] = useState({ first, contents: first });
  useEffect(() => {
    if (first.done === first.total) return undefined;
    const worker = engineWorker();
    const made = first.sections.map((): (Entry | undefined)[] => []);
    let isWanted = true;
    const show = (fault?: string): void => {
      const sections = first.sections
        .map(({ title, entries }, index) => ({
          title,
          entries: [
            ...made[index].filter((entry) => entry !== undefined),
            ...entries.slice(made[index].length),
          ],
        }))
        .filter(({ entries }) => entries.length > 0);
      const all = made.flat();
      const emptied =
        sections.length === 0 ? 'every puzzle in the file is in an earlier volume' : undefined;
      if (isWanted)
        setLatest({
          first,
          contents: {
            ...first,
            sections,
            done: all.length,
            repeats: all.filter((entry) => !entry).length,
            fault: fault ?? emptied,
          },
        });
    };
    const run = async (): Promise<void> => {
      let shownAt = performance.now();
      for await (const [section, entry] of gather(plan, worker)) {
        if (!isWanted) return;
        made[section].push(entry);
        if (performance.now() - shownAt < REDRAW_MILLISECONDS) continue;
        shownAt = performance.now();
        show();
      }
      show();
    };
    run().catch((error: unknown) => show((error as Error).message));
    return () => {
      isWanted = false;
      worker.close();
    };
  }, [first]);
  return latest.first === first ? latest.contents : first;
}
