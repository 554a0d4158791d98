import { LEVELS, SYMMETRIES, type Genre, type Preset, type Recipe } from '../core/genre.ts';
import { faultInRecipe } from '../core/recipe.ts';

/** A custom size and level is a preset too, with its own puzzle in progress and its own statistics. */
export function customPreset({ width, height, level, symmetry }: Recipe): Preset {
  const id = `${width}x${height}-${level}${symmetry ? `-${symmetry}` : ''}`;
  const title = `${width}×${height} ${level}${symmetry ? `, ${symmetry === 'none' ? 'no symmetry' : symmetry}` : ''}`;
  return { id, title, width, height, level, symmetry };
}

export function presetById(genre: Genre, id: string | undefined): Preset | undefined {
  const listed = genre.presets.find((preset) => preset.id === id);
  const [, width, height, name, kind] = /^(\d+)x(\d+)-(\w+)(?:-(.+))?$/.exec(id ?? '') ?? [];
  const level = LEVELS.find((each) => each === name);
  const symmetry = SYMMETRIES.find((each) => each === kind);
  if (listed || !level || symmetry !== kind) return listed;
  const recipe = { width: Number(width), height: Number(height), level, symmetry };
  return faultInRecipe(genre, recipe) ? undefined : customPreset(recipe);
}
