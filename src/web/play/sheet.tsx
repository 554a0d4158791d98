import {
  CalendarDays,
  ChartNoAxesColumn,
  FlaskConical,
  FolderOpen,
  Keyboard,
  PencilRuler,
  Printer,
  Share2,
} from 'lucide-preact';
import type { JSX } from 'preact';
import type { Aid } from '../../core/frontend.ts';
import { Dialog } from '../dialog.tsx';
import { Switch, Tile } from '../fields.tsx';
import { addressOf, addressOfEditor } from '../routes.ts';
import { changeSettings, settings } from '../storage.ts';
import { Backup } from './backup.tsx';
import type { Table } from './table.ts';

const SWITCHES: Readonly<Record<Aid | 'shortcuts', string>> = {
  liveErrors: 'Show broken rules at once',
  autoCrosses: 'Automatic crosses',
  tapCycles: 'Tap cycles line, cross, empty',
  strands: 'A colour for each strand',
  shading: 'Shade inside and outside',
  pencil: 'Pencil and crosses',
  shortcuts: 'Single-letter shortcuts',
};

/** Everything that the board's own screen leaves out. */
export function Sheet({ table, onClose }: { table: Table; onClose: () => void }): JSX.Element {
  const { frontend } = table;
  const game = table.game.value;
  const beginTrial = (): void => {
    onClose();
    table.act('trial');
  };
  return (
    <Dialog title="More" onClose={onClose}>
      <div class="tiles">
        <Tile
          label="Trial mode"
          icon={FlaskConical}
          to={table.can('trial') && game?.trial === undefined ? beginTrial : undefined}
        />
        <Tile label="Daily" icon={CalendarDays} to={`#/daily/${frontend.genre.name}`} />
        <Tile label="Statistics" icon={ChartNoAxesColumn} to={addressOf(frontend, 'statistics')} />
        <Tile label="Share" icon={Share2} to={game && (() => table.showDialog('share'))} />
        <Tile label="Open" icon={FolderOpen} to="#/open" />
        <Tile label="Edit" icon={PencilRuler} to={game && addressOfEditor(game.board)} />
        <Tile label="Print" icon={Printer} to={game && (() => print())} />
        <Tile label="Keys" icon={Keyboard} to={() => table.showDialog('keys')} />
      </div>
      <div class="switches">
        {[...frontend.aids, 'shortcuts' as const].map((name) => (
          <Switch
            key={name}
            label={SWITCHES[name]}
            on={settings.value[name]}
            onChange={(on) => {
              changeSettings(() => ({ [name]: on }));
              if (name === 'pencil' && !on) table.chooseTool('line');
            }}
          />
        ))}
      </div>
      <Backup onImport={() => table.reload()} />
    </Dialog>
  );
}
