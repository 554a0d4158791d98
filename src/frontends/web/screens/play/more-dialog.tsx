import {
  CalendarDays,
  ChartNoAxesColumn,
  FlaskConical,
  FolderOpen,
  GraduationCap,
  History,
  Keyboard,
  PencilRuler,
  Printer,
  Share2,
} from 'lucide-preact';
import type { JSX } from 'preact';
import type { Aid } from '../../../../core/presentation.ts';
import { Dialog } from '../../controls/dialog.tsx';
import { Switch, Tile } from '../../controls/fields.tsx';
import { addressOf } from '../../routes.ts';
import { Backup } from './backup.tsx';
import { can } from '../../../../game/state/actions.ts';
import type { PlayState } from '../../../../game/state/state.ts';
import type { Dispatch } from '../../../../game/state/events.ts';
import { useServices } from '../../services.ts';

const SWITCHES: Readonly<Record<Aid | 'shortcuts', string>> = {
  liveErrors: 'Show broken rules at once',
  autoCrosses: 'Automatic crosses',
  tapCycles: 'Tap cycles line, cross, empty',
  strands: 'A colour for each strand',
  shading: 'Shade inside and outside',
  pencil: 'Pencil and crosses',
  notation: 'Shade and corner tools',
  shortcuts: 'Single-letter shortcuts',
};

interface MoreProps {
  readonly state: PlayState;
  readonly dispatch: Dispatch;
  readonly onShow: (dialog: 'share' | 'keys') => void;
  readonly onClose: () => void;
}

/** Everything that the board's own screen leaves out. */
export function MoreDialog({ state, dispatch, onShow, onClose }: MoreProps): JSX.Element {
  const { settings, changeSettings, hasKeyboard } = useServices();
  const { game, options } = state;
  const { genre, aids } = options.presentation;
  const beginTrial = (): void => {
    onClose();
    dispatch({ type: 'action', action: 'trial' });
  };
  return (
    <Dialog title="More" onClose={onClose}>
      <div class="tiles">
        <Tile
          label="Trial mode"
          icon={FlaskConical}
          to={can(state, 'trial') && game?.trial === undefined ? beginTrial : undefined}
        />
        <Tile label="Course" icon={GraduationCap} to={addressOf({ screen: 'course', genre })} />
        <Tile label="Daily" icon={CalendarDays} to={addressOf({ screen: 'daily', genre })} />
        <Tile
          label="Statistics"
          icon={ChartNoAxesColumn}
          to={addressOf({ screen: 'statistics', genre })}
        />
        <Tile label="Unfinished" icon={History} to={addressOf({ screen: 'unfinished' })} />
        <Tile label="Share" icon={Share2} to={game && (() => onShow('share'))} />
        <Tile label="Open" icon={FolderOpen} to={addressOf({ screen: 'open' })} />
        <Tile
          label="Edit"
          icon={PencilRuler}
          to={game && addressOf({ screen: 'edit-link', board: game.board })}
        />
        <Tile label="Print" icon={Printer} to={game && (() => print())} />
        {hasKeyboard.value && <Tile label="Keys" icon={Keyboard} to={() => onShow('keys')} />}
      </div>
      <div class="switches">
        {(hasKeyboard.value ? [...aids, 'shortcuts' as const] : aids).map((name) => (
          <Switch
            key={name}
            label={SWITCHES[name]}
            on={settings.value[name]}
            onChange={(on) => {
              changeSettings(() => ({ [name]: on }));
              if (name === 'pencil' && !on) dispatch({ type: 'tool', tool: 'line' });
            }}
          />
        ))}
      </div>
      <Backup />
    </Dialog>
  );
}
