import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { LEVELS, SYMMETRIES, type Recipe } from '../../core/genre.ts';
import type { Frontend } from '../../core/frontend.ts';
import { faultInRecipe } from '../../core/recipe.ts';
import { capitalised } from '../../core/words.ts';
import { customPreset, presetById } from '../../game/presets.ts';
import { Dialog } from '../dialog.tsx';
import { Choice, SizeFields } from '../fields.tsx';
import { addressOf } from '../routes.ts';
import { settings } from '../storage.ts';

export function CustomDialog({
  frontend,
  from,
  onClose,
}: {
  frontend: Frontend;
  from: Recipe;
  onClose: () => void;
}): JSX.Element {
  const { genre } = frontend;
  const recipe = useSignal<Recipe>(presetById(genre, settings.peek().customs[genre.name]) ?? from);
  const { longestSide, smallest } = genre.limits;
  const fault = faultInRecipe(genre, recipe.value);

  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if (fault) return;
    location.replace(addressOf(frontend, customPreset(recipe.value).id));
    onClose();
  };

  return (
    <Dialog title={`Custom ${genre.title}`} onClose={onClose}>
      <form noValidate onSubmit={onSubmit}>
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
        {genre.limits.symmetric && (
          <Choice
            label="Symmetry"
            options={[undefined, ...SYMMETRIES]}
            name={(symmetry) => capitalised(symmetry ?? 'no symmetry')}
            isChosen={(symmetry) => symmetry === recipe.value.symmetry}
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
