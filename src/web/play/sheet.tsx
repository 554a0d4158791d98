import { FolderOpen, Share2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { Dialog } from '../dialog.tsx';
import type { Table } from './table.ts';

/** Everything that the board's own screen leaves out. */
export function Sheet({ table, onClose }: { table: Table; onClose: () => void }): JSX.Element {
  return (
    <Dialog title="More" onClose={onClose}>
      <div class="row">
        <button
          type="button"
          class="action"
          aria-disabled={!table.game.value}
          onClick={() => table.game.peek() && table.cover('share')}
        >
          <Share2 aria-hidden="true" />
          Share
        </button>
        <a class="action" href="#/open">
          <FolderOpen aria-hidden="true" />
          Open
        </a>
      </div>
    </Dialog>
  );
}
