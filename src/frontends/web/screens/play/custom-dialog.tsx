import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { LEVELS, type Genre, type NamedRecipe } from '../../../../core/genre.ts';
import { capitalised } from '../../../../core/words.ts';
import { faultInRecipeOrShape } from '../../../../engine/making/shaped-board.ts';
import { customPreset, presetById } from '../../../../game/state/presets.ts';
import { Dialog } from '../../controls/dialog.tsx';
import { Choice, SizeFields } from '../../controls/fields.tsx';
import { ShapePicker, withShape } from '../../controls/shape-picker.tsx';
import { SymmetrySelect } from '../../controls/symmetry-select.tsx';
import { useServices } from '../../services.ts';

export function CustomDialog({
  genre,
  from,
  onClose,
}: {
  genre: Genre;
  from: NamedRecipe;
  onClose: () => void;
}): JSX.Element {
  const { settings, router } = useServices();
  const recipe = useSignal<NamedRecipe>(
    presetById(genre, settings.peek().customs[genre.name]) ?? from,
  );
  const { longestSide, smallest } = genre.limits;
  const fault = faultInRecipeOrShape(genre, recipe.value);

  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (fault) return;
    router.replace({ screen: 'play', genre, preset: customPreset(recipe.value) });
    onClose();
  };

  return (
    <Dialog title={`Custom ${genre.title}`} onClose={onClose}>
      <form class="stack" noValidate onSubmit={onSubmit}>
        <SizeFields
          size={recipe.value}
          least={smallest.easy.side}
          most={longestSide}
          onChange={(size) => (recipe.value = { ...recipe.value, ...size })}
        />
        <Choice
          label="Level"
          options={LEVELS}
          name={capitalised}
          isChosen={(level) => level === recipe.value.level}
          onChoose={(level) => (recipe.value = { ...recipe.value, level })}
        />
        <ShapePicker
          genre={genre}
          value={recipe.value.shape}
          onChoose={(shape) => (recipe.value = withShape(recipe.value, shape))}
        />
        {genre.limits.symmetries.length > 0 && (
          <SymmetrySelect
            value={recipe.value.symmetry}
            onChoose={(symmetry) => (recipe.value = { ...recipe.value, symmetry })}
          />
        )}
        <p class={fault ? 'note fault' : 'note'} role="status">
          {fault
            ? `${capitalised(fault)}.`
            : `Sides from ${smallest.easy.side} to ${longestSide}. Large, hard puzzles take longer to make.`}
        </p>
        <div class="choices">
          <button type="button" class="pill" onClick={onClose}>
            Cancel
          </button>
          <button type="submit" class="pill primary" aria-disabled={fault !== undefined}>
            Play
          </button>
        </div>
      </form>
    </Dialog>
  );
}
