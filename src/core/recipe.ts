import type { Size } from './board.ts';
import { LEVELS, type Genre, type Level, type Recipe } from './genre.ts';

/** Says why a genre does not offer a size and level, if it does not. */
export function faultInRecipe(
  { title, limits }: Genre,
  { width, height, level }: Recipe,
): string | undefined {
  const { longestSide, smallest } = limits;
  const shortestSide = smallest.easy.side;
  const isSide = (side: number): boolean =>
    Number.isInteger(side) && side >= shortestSide && side <= longestSide;
  if (!isSide(width) || !isSide(height)) {
    return `${title} is made with sides from ${shortestSide} to ${longestSide}, not ${width}×${height}`;
  }
  const reaches = (each: Level): boolean =>
    Math.min(width, height) >= smallest[each].side && width * height >= smallest[each].cells;
  if (reaches(level)) return undefined;
  const { side, cells } = smallest[level];
  const needs = `${level} ${title} needs at least ${cells} cells and no side under ${side}`;
  return `${width}×${height} is too small: ${needs}. This size goes up to ${LEVELS.findLast(reaches)}`;
}

/** Fills in what was left out from the preset that fits what was given. */
export function recipeFor(genre: Genre, size: Size | undefined, level: Level | undefined): Recipe {
  const { presets, defaultPreset } = genre;
  if (!size) {
    const hard = presets.find((each) => each.level === 'hard') ?? defaultPreset;
    const preset = level ? (presets.find((each) => each.level === level) ?? hard) : defaultPreset;
    return { width: preset.width, height: preset.height, level: level ?? preset.level };
  }
  const { width, height } = size;
  const preset = presets.find((each) => each.width === width && each.height === height);
  const middling = faultInRecipe(genre, { width, height, level: 'medium' }) ? 'easy' : 'medium';
  return { width, height, level: level ?? preset?.level ?? middling };
}
