import 'fake-indexeddb/auto';
import { randomUUID } from 'node:crypto';
import { Archive, type Database } from '../../src/game/storage/archive.ts';
import { exportProgress } from '../../src/game/storage/export.ts';
import { importProgress, type Imported } from '../../src/game/storage/import.ts';
import { memoryStorage } from '../../src/game/storage/memory-storage.ts';
import { Repository, type Trouble } from '../../src/game/storage/repository.ts';
import { upgrade } from '../../src/game/storage/upgrade.ts';
import { openDatabase } from '../../src/frontends/web/database.ts';

/** One browser's `localStorage` and IndexedDB. */
export class Profile {
  readonly items: Map<string, string>;
  readonly database = openDatabase(randomUUID());
  /** In characters. As in a browser, a write that takes no more room always succeeds. */
  quota = Infinity;

  constructor(entries: Record<string, string> = {}) {
    this.items = new Map(
      Object.entries(entries).map(([key, text]) => [`throughline:${key}`, text]),
    );
  }

  get size() {
    return [...this.items].reduce((sum, [key, text]) => sum + key.length + text.length, 0);
  }

  /** What a new tab does with its storage. */
  openTab(database: Database = this.database, today = () => '2026-12-25') {
    const troubles: (Trouble | undefined)[] = [];
    const setItem = (key: string, text: string) => {
      const growth = text.length - (this.items.get(key)?.length ?? -key.length);
      if (growth > 0 && this.quota < Infinity && this.size + growth > this.quota)
        throw new Error('full');
      this.items.set(key, text);
    };
    const storage = Object.assign(memoryStorage(this.items), { setItem });
    const repository = new Repository(
      () => storage,
      (trouble) => troubles.push(trouble),
    );
    upgrade(repository);
    return { repository, archive: new Archive(repository, database, today), troubles };
  }
}

export async function exported({ archive }: { archive: Archive }) {
  return (await exportProgress(archive)).parts.join('');
}

export async function imported({ archive }: { archive: Archive }, file: string) {
  return (await importProgress(archive, file)) as Imported;
}
