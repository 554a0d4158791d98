import { SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Preset } from '../../core/genre.ts';
import type { Frontend } from '../../core/frontend.ts';
import { addressOf } from '../routes.ts';

export function PresetPicker({
  frontend,
  current,
  onCustom,
}: {
  frontend: Frontend;
  current: Preset;
  onCustom: () => void;
}): JSX.Element {
  const { presets } = frontend.genre;
  const isCustom = !presets.includes(current);
  const size = `${current.width}×${current.height}`;
  const invitation = presets.length > 3 ? <SlidersHorizontal aria-hidden="true" /> : 'Custom';
  return (
    <div class="picker" role="group" aria-label="Preset">
      {presets.map((preset) => (
        <button
          key={preset.id}
          type="button"
          aria-pressed={preset === current}
          title={`${preset.width}×${preset.height}, ${preset.level}`}
          // Replacing the address keeps Back for leaving the game.
          onClick={() => location.replace(addressOf(frontend, preset.id))}
        >
          {preset.title}
        </button>
      ))}
      <button
        type="button"
        aria-pressed={isCustom}
        aria-label="Custom"
        title={isCustom ? `Custom: ${size}, ${current.level}` : 'Custom size and level'}
        onClick={onCustom}
      >
        {isCustom ? size : invitation}
      </button>
    </div>
  );
}
