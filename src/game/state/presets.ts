import {
  LEVELS,
  SHAPE_NAMES,
  SYMMETRIES,
  type Genre,
  type NamedRecipe,
  type Preset,
} from '../../core/genre.ts';
import { faultInRecipe } from '../../core/recipe.ts';

/** A custom size and level is a preset too, with its own puzzle in progress and its own statistics. */
export function customPreset({ width, height, level, symmetry, shape }: NamedRecipe): Preset {
  const id = [`${width}x${height}`, level, symmetry, shape].filter(Boolean).join('-');
  const parts = [
    `${width}×${height} ${level}`,
    shape,
    symmetry === 'none' ? 'no symmetry' : symmetry,
  ];
  return { id, title: parts.filter(Boolean).join(', '), width, height, level, symmetry, shape };
}

export function presetById(genre: Genre, id: string = ''): Preset | undefined {
  const listed = genre.presets.find((preset) => preset.id === id);
  const [, width, height, name] = /^(\d+)x(\d+)-(\w+)/.exec(id) ?? [];
  const level = LEVELS.find((each) => each === name);
  if (listed || !level) return listed;
  const preset = customPreset({
    width: Number(width),
    height: Number(height),
    level,
    symmetry: SYMMETRIES.find((each) => id.includes(`-${each}`)),
    shape: SHAPE_NAMES.find((each) => id.endsWith(`-${each}`)),
  });
  const tail = (text: string): string => text.slice(text.indexOf('-'));
  return tail(preset.id) !== tail(id) || faultInRecipe(genre, preset) ? undefined : preset;
}
