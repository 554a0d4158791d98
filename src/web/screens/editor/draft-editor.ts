import { batch, computed, signal, type Signal } from '@preact/signals';
import { WorkerPool } from '../../../background/pool.ts';
import { webThread } from '../../../background/web-thread.ts';
import { blankBoard, cluedCells, type Board } from '../../../core/board.ts';
import type { Genre, Level, Recipe } from '../../../core/genre.ts';
import { counted } from '../../../core/words.ts';
import {
  draftOf,
  readDraft,
  withDraft,
  writeDraft,
  type Draft,
  type DraftHistory,
} from '../../../game/draft.ts';
import type { Progress } from '../../../library/options.ts';
import { generatePuzzle, randomId } from '../../../play/generate-puzzle.ts';
import { draftEntry } from '../../../storage/drafts.ts';
import type { Services } from '../../services.ts';
import type { Diagnosis, EditorTasks, FillProgress } from './editor-tasks.ts';

export type EditorCommand = 'makeUnique' | 'trim' | 'propose';

const ACTIVITIES: Readonly<Record<EditorCommand, string>> = {
  makeUnique: 'Adding clues',
  trim: 'Trimming',
  propose: 'Choosing clues',
};

export const FAILED = 'That did not work';

function describeChange(before: Board, after: Board): string {
  const change =
    cluedCells(after).length + after.walls.length - cluedCells(before).length - before.walls.length;
  if (change === 0) return 'No clue can go without changing the level or the symmetry.';
  return `${change > 0 ? 'Added' : 'Removed'} ${counted(Math.abs(change), 'clue')}.`;
}

/** One genre's draft, saved after every change, and what the solver makes of it. */
export class DraftEditor {
  readonly history: Signal<DraftHistory>;
  readonly draft = computed(() => this.history.value.drafts[this.history.value.at]);
  /** Why the clues are not yet a puzzle, if they are not. */
  readonly fault = computed(() => this.genre.faultInClues(this.draft.value.board));
  readonly diagnosis = signal<Diagnosis | undefined>(undefined);
  /** What came of the last command, until the next change. */
  readonly remark = signal('');
  readonly activity = signal<
    { readonly name: string; readonly share?: number; readonly clues?: Int32Array } | undefined
  >(undefined);
  private readonly genre: Genre;
  private readonly services: Services;
  private readonly pool = new WorkerPool<EditorTasks>(
    webThread(() => new Worker(new URL('./editor.worker.ts', import.meta.url), { type: 'module' })),
    1,
  );
  /** For all the work on the draft that is on show. */
  private work = new AbortController();

  constructor(genre: Genre, services: Services) {
    this.genre = genre;
    this.services = services;
    const blank = { drafts: [draftOf(blankBoard(genre, genre.presets[0]))], at: 0 };
    this.history = signal(services.repository.read(draftEntry(genre)) ?? blank);
  }

  /** Follows the saved draft, whichever tab changes it. Returns the function that stops. */
  start(): () => void {
    const { repository } = this.services;
    const entry = draftEntry(this.genre);
    const load = (): void => this.show(repository.read(entry) ?? this.history.peek());
    repository.setAsideIfUnreadable(entry);
    load();
    const unsubscribe = repository.subscribe(entry, load);
    return () => {
      unsubscribe();
      this.work.abort();
      this.pool.release();
    };
  }

  change(draft: Draft): void {
    const history = withDraft(this.history.peek(), draft);
    if (history !== this.history.peek()) this.save(history);
  }

  /** Undoes with -1, and redoes with 1. */
  travel(steps: number): void {
    const { drafts, at } = this.history.peek();
    if (at + steps in drafts) this.save({ drafts, at: at + steps });
  }

  can(command: EditorCommand): boolean {
    if (this.activity.value) return false;
    if (command === 'propose') return this.draft.value.marks.some(Boolean);
    return this.diagnosis.value?.verdict === (command === 'trim' ? 'unique' : 'multiple');
  }

  run(command: EditorCommand): void {
    if (!this.can(command)) return;
    const before = this.draft.peek();
    const name = ACTIVITIES[command];
    void this.perform(name, async (signal) => {
      const result = await this.pool.run(
        command,
        { genre: this.genre.name, data: writeDraft(before), known: this.diagnosis.peek() },
        {
          signal,
          onProgress: ({ done, limit }) => (this.activity.value = { name, share: done / limit }),
        },
      );
      if (typeof result === 'string') return result;
      const after = readDraft(this.genre, result);
      this.change(after);
      return command === 'propose'
        ? 'Here are clues for your solution.'
        : describeChange(before.board, after.board);
    });
  }

  /** Each call finds other numbers for the places. */
  fill(level: Level | undefined): void {
    const name = 'Filling';
    const input = {
      genre: this.genre.name,
      data: writeDraft(this.draft.peek()),
      level,
      seed: randomId(),
    };
    void this.perform(name, async (signal) => {
      const onProgress = (progress: Progress): void => {
        const { done, limit, clues } = progress as FillProgress;
        this.activity.value = { name, share: done / limit, clues };
      };
      this.change(
        readDraft(this.genre, await this.pool.run('fill', input, { signal, onProgress })),
      );
      return 'Filled.';
    });
  }

  generate(recipe: Recipe): void {
    void this.perform('Making a puzzle', async (signal) => {
      const { board } = await generatePuzzle(this.services.engine, this.genre, recipe, randomId(), {
        signal,
      });
      this.change(draftOf(board));
      return '';
    });
  }

  cancel(): void {
    this.show(this.history.peek());
  }

  /** The work gives the remark to make when it is done. */
  private async perform(
    name: string,
    work: (signal: AbortSignal) => Promise<string>,
  ): Promise<void> {
    const { signal } = this.work;
    this.activity.value = { name };
    const remark = await work(signal).catch((error: Error) =>
      signal.aborted ? undefined : `${FAILED}: ${error.message}.`,
    );
    if (remark === undefined) return;
    this.activity.value = undefined;
    this.remark.value = remark;
  }

  private save(history: DraftHistory): void {
    this.services.repository.write(draftEntry(this.genre), history);
  }

  /** Any work in hand is for another board now, and is dropped. */
  private show(history: DraftHistory): void {
    this.work.abort();
    const { signal } = (this.work = new AbortController());
    batch(() => {
      this.history.value = history;
      this.diagnosis.value = this.activity.value = undefined;
      this.remark.value = '';
    });
    this.diagnose(signal).catch(() => {
      if (!signal.aborted) this.diagnosis.value = { verdict: 'unknown', solutions: [] };
    });
  }

  private async diagnose(signal: AbortSignal): Promise<void> {
    if (this.fault.peek() !== undefined) return;
    const input = { genre: this.genre.name, data: writeDraft(this.draft.peek()) };
    const known = (this.diagnosis.value = await this.pool.run('judge', input, { signal }));
    this.diagnosis.value = await this.pool.run('detail', { ...input, known }, { signal });
  }
}
