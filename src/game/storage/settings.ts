import * as v from 'valibot';
import type { Aid } from '../../core/presentation.ts';
import type { Entry } from './repository.ts';

export interface Settings extends Readonly<Record<Aid, boolean>> {
  readonly muted: boolean;
  /** Whether single letters act on the game. */
  readonly shortcuts: boolean;
  /** For each genre by name, the id of the preset last played, and of the last custom one. */
  readonly presets: Readonly<Record<string, string>>;
  readonly customs: Readonly<Record<string, string>>;
}

const idsByGenre = v.optional(v.record(v.string(), v.string()), {});
const on = v.optional(v.boolean(), true);
const off = v.optional(v.boolean(), false);
const schema = v.object({
  muted: off,
  shortcuts: on,
  liveErrors: on,
  autoCrosses: off,
  tapCycles: off,
  strands: off,
  shading: off,
  pencil: off,
  notation: off,
  presets: idsByGenre,
  customs: idsByGenre,
});

export const SETTINGS_ENTRY: Entry<Settings> = {
  key: 'settings',
  codec: {
    // This switch is newer than the format, so it is written only while it is on.
    encode: ({ notation, ...rest }) => ({ ...rest, ...(notation && { notation }) }),
    decode: (json) => v.parse(schema, json),
  },
};

export const DEFAULT_SETTINGS: Settings = v.parse(schema, {});

/** The settings that a player chooses, without those that only remember where they were. */
export type Switches = Omit<Settings, 'presets' | 'customs'>;

export function switchesOf(settings: Settings): Switches {
  return v.parse(v.omit(schema, ['presets', 'customs']), settings);
}
