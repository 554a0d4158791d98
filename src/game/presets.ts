import { LEVELS, type Genre, type Preset, type Recipe } from '../core/genre.ts';
import { faultInRecipe } from '../core/recipe.ts';

/** A custom size and level is a preset too, with its own puzzle in progress and its own statistics. */
export function customPreset({ width, height, level }: Recipe): Preset {
  return {
    id: `${width}x${height}-${level}`,
    title: `${width}×${height} ${level}`,
    width,
    height,
    level,
  };
}

export function presetById(genre: Genre, id: string | undefined): Preset | undefined {
  const listed = genre.presets.find((preset) => preset.id === id);
  const [, width, height, name] = /^(\d+)x(\d+)-(\w+)$/.exec(id ?? '') ?? [];
  const level = LEVELS.find((each) => each === name);
  if (listed || !level) return listed;
  const recipe = { width: Number(width), height: Number(height), level };
  return faultInRecipe(genre, recipe) ? undefined : customPreset(recipe);
}
