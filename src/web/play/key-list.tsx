import type { JSX } from 'preact';
import type { Frontend } from '../../core/frontend.ts';

type Keys = readonly (readonly [keys: string, does: string] | false)[];

function keysOf({ gestures, notes, buttons }: Frontend): Record<string, Keys> {
  const hasTip = gestures.tip !== undefined;
  return {
    Drawing: [
      [
        'Arrows',
        hasTip ? 'Extend the line; with the pen up, move' : 'Move; with the pen down, draw',
      ],
      ['Space', 'Lower or lift the pen'],
      ['Shift Arrows', hasTip ? 'Look around without drawing' : 'Draw one step with the pen up'],
      ['Backspace', 'Take back a step'],
      ['X', notes ? 'Switch between path, pencil and cross' : 'Switch between line and cross'],
    ],
    Reading: [
      ['W', 'Say where the cursor is'],
      ['A', 'Read across the row'],
      ['J', 'Jump to the next number to do; with Shift, the one before'],
      ['Home End', 'Go to either end of the row'],
      ['S', 'Say how much is done'],
      ['+ − 0', 'Zoom in, zoom out, fit'],
    ],
    Playing: [
      ['U R', 'Undo, redo; also Ctrl/⌘ Z, and with Shift'],
      ['H', 'Hint'],
      buttons.flat().includes('check') && ['C', 'Check'],
      ['T', 'Begin a trial, or keep it'],
      ['D', 'Throw a trial away'],
      ['N', 'New puzzle'],
      ['M', 'Mute'],
      ['?', 'List these keys'],
    ],
  };
}

export function KeyList({ frontend }: { frontend: Frontend }): JSX.Element {
  return (
    <div class="keys">
      {Object.entries(keysOf(frontend)).map(([title, keys]) => (
        <section key={title}>
          <h3>{title}</h3>
          <dl>
            {keys
              .filter((each) => each !== false)
              .map(([names, does]) => (
                <div key={names}>
                  <dt>
                    {names.split(' ').map((name) => (
                      <kbd key={name}>{name}</kbd>
                    ))}
                  </dt>
                  <dd>{does}</dd>
                </div>
              ))}
          </dl>
        </section>
      ))}
    </div>
  );
}
