import type { Genre } from '../../core/genre.ts';
import { paletteOf, type Theme } from '../../drawing/palette.ts';
import { PRESENTATIONS } from '../library/presentations.ts';

export function gameClass(genre: Genre): string {
  return `game-${genre.name}`;
}

function rulesFor(theme: Theme): string {
  return PRESENTATIONS.map((presentation, index) => {
    const variables = Object.entries(paletteOf(theme, presentation)).map(
      ([name, colour]) => `--${name}:${colour}`,
    );
    return `${index === 0 ? ':root,' : ''}.${gameClass(presentation.genre)}{${variables.join(';')}}`;
  }).join('');
}

/** Hands the board's palettes to the style sheets, so that each colour is written once. */
export function installPalettes(): void {
  // A style element would need the security policy to allow inline styles.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(
    `${rulesFor('light')}@media screen and (prefers-color-scheme: dark){${rulesFor('dark')}}`,
  );
  document.adoptedStyleSheets = [sheet];
}
