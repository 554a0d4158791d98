import type { Presentation } from '../../core/presentation.ts';
import type { InkName } from '../../core/shapes.ts';
import { channelsOf, paletteOf } from '../../drawing/palette.ts';

/** 1 on dark paper and 0 on light, from the paper's own channels. */
const IS_DARK = 'clamp(0, 1280 - 3 * r - 6 * g - b, 1)';

/** The host may choose any paper, so the browser picks whichever of two inks stands out on it. */
function inkOnPaper(light: string, dark: string): string {
  const darkChannels = channelsOf(dark);
  const channels = channelsOf(light).map(
    (value, index) => `calc(${value} + ${darkChannels[index] - value} * ${IS_DARK})`,
  );
  return `rgb(from var(--paper) ${channels.join(' ')} / 1)`;
}

/**
 * Marks and words are hidden by laying paper over them, so it must be opaque. One that is mostly
 * transparent gives way to our own.
 */
function opaquePaper(own: string): string {
  const chosen = `rgb(from var(--throughline-paper, ${own}) r g b / round(alpha))`;
  return `rgb(from color-mix(in srgb, ${chosen} 99.99%, ${own}) r g b / 1)`;
}

/**
 * Sets a genre's inks as custom properties. The paper follows the page's `color-scheme`, and the
 * host's own properties come first.
 */
export function applyTheme({ style }: HTMLElement, presentation: Presentation): void {
  const [light, dark] = [paletteOf('light', presentation), paletteOf('dark', presentation)];
  const ink = (name: InkName): string => inkOnPaper(light[name], dark[name]);
  const properties = {
    ...Object.fromEntries(
      (Object.keys(light) as InkName[]).map((name) => [`--${name}`, ink(name)]),
    ),
    '--paper': opaquePaper(`light-dark(${light.paper}, ${dark.paper})`),
    '--ink': `var(--throughline-ink, ${ink('ink')})`,
    '--accent': `var(--throughline-accent, ${ink('accent')})`,
    '--accent-far': `var(--throughline-accent, ${ink('accent-far')})`,
    '--dim': 'color-mix(in srgb, var(--ink) 54%, var(--paper))',
    '--grid': 'color-mix(in srgb, var(--ink) 13%, var(--paper))',
  };
  for (const [name, value] of Object.entries(properties)) style.setProperty(name, value);
}
