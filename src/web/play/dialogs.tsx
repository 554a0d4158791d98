import type { JSX } from 'preact';
import { Dialog } from '../dialog.tsx';
import { lazy } from '../lazy.tsx';
import { CustomDialog } from './custom-dialog.tsx';
import { KeyList } from './key-list.tsx';
import type { Table } from './table.ts';

const Sheet = lazy(async () => (await import('./sheet.tsx')).Sheet);
const LessonDialog = lazy(async () => (await import('./lesson-dialog.tsx')).LessonDialog);
const ShareDialog = lazy(async () => (await import('../exchange/share-dialog.tsx')).ShareDialog);

/** Whichever dialog is over the board. */
export function Dialogs({ table }: { table: Table }): JSX.Element | undefined {
  const { frontend, source } = table;
  const game = table.game.value;
  const close = (): void => table.showDialog(undefined);
  switch (table.dialog.value) {
    case 'custom':
      return (
        source.preset && <CustomDialog frontend={frontend} from={source.preset} onClose={close} />
      );
    case 'sheet':
      return <Sheet table={table} onClose={close} />;
    case 'share':
      return game && <ShareDialog board={game.board} marks={game.history.marks} onClose={close} />;
    case 'lesson':
      return <LessonDialog frontend={frontend} technique={table.lesson} onClose={close} />;
    case 'keys':
      return (
        <Dialog title="Keys" onClose={close}>
          <KeyList frontend={frontend} />
        </Dialog>
      );
    case undefined:
      return undefined;
  }
}
