import { SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Genre, Preset } from '../../../../core/genre.ts';
import { useServices } from '../../services.ts';

export function PresetPicker({
  genre,
  current,
  onCustom,
}: {
  genre: Genre;
  current: Preset;
  onCustom: () => void;
}): JSX.Element {
  const { router } = useServices();
  const { presets } = genre;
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
          onClick={() => router.replace({ screen: 'play', genre, preset })}
        >
          {preset.title}
        </button>
      ))}
      <button
        type="button"
        aria-pressed={isCustom}
        aria-label="Custom"
        title={isCustom ? `Custom: ${current.title}` : 'Custom size and level'}
        onClick={onCustom}
      >
        {isCustom ? size : invitation}
      </button>
    </div>
  );
}
