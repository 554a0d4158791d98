import { batch, computed, signal, type Signal } from '@preact/signals';
import { proxy, type Remote } from 'comlink';
import { blankBoard, cluedCells, type Board } from '../../core/board.ts';
import type { Recipe } from '../../core/genre.ts';
import type { Frontend } from '../../core/frontend.ts';
import { counted } from '../../core/words.ts';
import { readPuzzle } from '../../formats/json.ts';
import {
  readSketch,
  sketchbookCodec,
  sketchbookKey,
  sketchOf,
  withSketch,
  writeSketch,
  type Sketch,
  type Sketchbook,
  type SketchData,
} from '../../game/sketch.ts';
import { store } from '../storage.ts';
import { Background, Cancelled } from '../workers/background.ts';
import { engineWorker } from '../workers/engine-worker.ts';
import { randomId } from '../workers/supply.ts';
import type { Diagnosis, EditorService } from './editor.worker.ts';

export type Job = 'makeUnique' | 'trim' | 'propose';

const TASKS: Readonly<Record<Job, string>> = {
  makeUnique: 'Adding clues',
  trim: 'Trimming',
  propose: 'Choosing clues',
};

function describeChange(before: Board, after: Board): string {
  const change =
    cluedCells(after).length + after.walls.length - cluedCells(before).length - before.walls.length;
  if (change === 0) return 'No clue can go without changing the level or the symmetry.';
  return `${change > 0 ? 'Added' : 'Removed'} ${counted(Math.abs(change), 'clue')}.`;
}

/** One genre's draft, saved after every change, and what the solver makes of it. */
export class Desk {
  readonly frontend: Frontend;
  readonly book: Signal<Sketchbook>;
  readonly sketch = computed(() => this.book.value.sketches[this.book.value.at]);
  /** Why the clues are not yet a puzzle, if they are not. */
  readonly fault = computed(() => this.frontend.genre.faultInClues(this.sketch.value.board));
  readonly diagnosis = signal<Diagnosis | undefined>(undefined);
  /** What came of the last command, until the next change. */
  readonly remark = signal('');
  readonly task = signal<{ readonly name: string; readonly share?: number } | undefined>(undefined);
  private readonly worker = new Background<EditorService>(
    () => new Worker(new URL('./editor.worker.ts', import.meta.url), { type: 'module' }),
  );
  private readonly maker = engineWorker();
  /** Counts changes, so that a late answer can tell that it is stale. */
  private changes = 0;

  constructor(frontend: Frontend) {
    const { genre } = frontend;
    this.frontend = frontend;
    this.book = signal<Sketchbook>({
      sketches: [sketchOf(blankBoard(genre, genre.presets[0]))],
      at: 0,
    });
  }

  /** Takes up the saved draft, which another tab may have changed. */
  load(): void {
    const { genre } = this.frontend;
    this.show(store.read(sketchbookKey(genre), sketchbookCodec(genre)) ?? this.book.peek());
  }

  close(): void {
    this.changes++;
    this.worker.close();
    this.maker.close();
  }

  change(sketch: Sketch): void {
    const book = withSketch(this.book.peek(), sketch);
    if (book !== this.book.peek()) this.save(book);
  }

  changeBoard(parts: Partial<Board>): void {
    const { board, marks } = this.sketch.peek();
    this.change({ board: { ...board, ...parts }, marks });
  }

  /** Undoes with -1, and redoes with 1. */
  travel(steps: number): void {
    const { sketches, at } = this.book.peek();
    if (at + steps in sketches) this.save({ sketches, at: at + steps });
  }

  can(job: Job): boolean {
    const verdict = this.diagnosis.value?.verdict;
    if (this.task.value) return false;
    return job === 'propose'
      ? this.sketch.value.marks.some(Boolean)
      : verdict === (job === 'trim' ? 'unique' : 'multiple');
  }

  run(job: Job): void {
    const solution = this.diagnosis.peek()?.solutions.at(0);
    const { genre } = this.frontend;
    const before = this.sketch.peek();
    const data = writeSketch(before);
    const onProgress = proxy(
      (share: number) => void (this.task.value &&= { name: TASKS[job], share }),
    );
    const ask = (service: Remote<EditorService>): Promise<SketchData | string> => {
      if (job === 'propose' || !solution) return service.propose(genre.name, data);
      return job === 'trim'
        ? service.trim(genre.name, data, solution, onProgress)
        : service.makeUnique(genre.name, data);
    };
    if (!this.can(job)) return;
    void this.perform(TASKS[job], this.worker.ask(ask), (result) => {
      if (typeof result === 'string') return result;
      const after = readSketch(genre, result);
      this.change(after);
      return job === 'propose'
        ? 'Here are clues for your solution.'
        : describeChange(before.board, after.board);
    });
  }

  generate(recipe: Recipe): void {
    const { genre } = this.frontend;
    const made = this.maker.ask((service) =>
      service.make(
        genre.name,
        recipe,
        randomId(),
        proxy(() => undefined),
      ),
    );
    void this.perform('Making a puzzle', made, ({ puzzle }) => {
      this.change(sketchOf(readPuzzle(puzzle, [genre])));
      return '';
    });
  }

  cancel(): void {
    this.show(this.book.peek());
  }

  private async perform<Result>(
    name: string,
    work: Promise<Result>,
    finish: (result: Result) => string,
  ): Promise<void> {
    const { changes } = this;
    this.task.value = { name };
    const outcome = await work.then(
      (result) => changes === this.changes && finish(result),
      (error: unknown) =>
        !(error instanceof Cancelled) && `That did not work: ${(error as Error).message}.`,
    );
    if (outcome === false) return;
    this.task.value = undefined;
    this.remark.value = outcome;
  }

  private save(book: Sketchbook): void {
    const { genre } = this.frontend;
    store.write(sketchbookKey(genre), sketchbookCodec(genre), book);
    this.show(book);
  }

  /** Any work in hand is for another board now, and is dropped. */
  private show(book: Sketchbook): void {
    this.changes++;
    this.worker.cancel();
    this.maker.cancel();
    batch(() => {
      this.book.value = book;
      this.diagnosis.value = this.task.value = undefined;
      this.remark.value = '';
    });
    this.diagnose().catch((error: unknown) => {
      if (!(error instanceof Cancelled))
        this.diagnosis.value = { verdict: 'unknown', solutions: [] };
    });
  }

  private async diagnose(): Promise<void> {
    const { changes } = this;
    const { genre } = this.frontend;
    const sketch = this.sketch.peek();
    if (this.fault.peek() !== undefined) return;
    const data = writeSketch(sketch);
    const first = await this.worker.ask((service) => service.judge(genre.name, data));
    if (changes !== this.changes) return;
    this.diagnosis.value = first;
    const whole = await this.worker.ask((service) => service.detail(genre.name, data, first));
    if (changes === this.changes) this.diagnosis.value = whole;
  }
}
