import type { Player } from '../../core/player.ts';
import type { Ink } from '../../core/shapes.ts';
import { paletteOf, type Theme } from '../../draw/palette.ts';
import { PLAYERS } from '../../genres/players.ts';

export function gameClass(player: Player): string {
  return `game-${PLAYERS.indexOf(player)}`;
}

export function colourOf(ink: Ink): string {
  if (typeof ink === 'string') return `var(--${ink})`;
  return `color-mix(in srgb, var(--${ink.to}) ${(ink.share * 100).toFixed(1)}%, var(--${ink.from}))`;
}

function rulesFor(theme: Theme): string {
  return PLAYERS.map((player, index) => {
    const variables = Object.entries(paletteOf(theme, player)).map(
      ([name, colour]) => `--${name}:${colour}`,
    );
    return `${index === 0 ? ':root,' : ''}.${gameClass(player)}{${variables.join(';')}}`;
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
