import type { Frontend } from '../../core/frontend.ts';
import type { Ink } from '../../core/shapes.ts';
import { paletteOf, type Theme } from '../../draw/palette.ts';
import { FRONTENDS } from '../../genres/frontends.ts';

export function gameClass(frontend: Frontend): string {
  return `game-${FRONTENDS.indexOf(frontend)}`;
}

export function colourOf(ink: Ink): string {
  if (typeof ink === 'string') return `var(--${ink})`;
  return `color-mix(in srgb, var(--${ink.to}) ${(ink.share * 100).toFixed(1)}%, var(--${ink.from}))`;
}

function rulesFor(theme: Theme): string {
  return FRONTENDS.map((frontend, index) => {
    const variables = Object.entries(paletteOf(theme, frontend)).map(
      ([name, colour]) => `--${name}:${colour}`,
    );
    return `${index === 0 ? ':root,' : ''}.${gameClass(frontend)}{${variables.join(';')}}`;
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
