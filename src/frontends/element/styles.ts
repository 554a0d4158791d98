import type { Presentation } from '../../core/presentation.ts';
import type { InkName } from '../../core/shapes.ts';
import { channelsOf, paletteOf } from '../../drawing/palette.ts';
import board from '../board/board.css?inline';
import controls from '../play/controls.css?inline';
import element from './element.css?inline';

/** For a card whose game has not arrived. */
const NO_GAME = { accent: { light: ['#8c8477'], dark: ['#858075'] } } as const;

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
export function applyTheme(
  { style }: HTMLElement,
  presentation: Pick<Presentation, 'accent'> = NO_GAME,
): void {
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

/** Styles a shadow root, in whichever document it is. `root` is its element of class `root`. */
export function adoptStyles(shadow: ShadowRoot, root: HTMLElement): void {
  const view = root.ownerDocument.defaultView;
  if (!view) return;
  // A style element would need the page's security policy to allow inline styles.
  const sheet = new view.CSSStyleSheet();
  // A page can give `rem` any size, so lengths follow the reader's own font size instead.
  sheet.replaceSync(
    (controls + board + element).replaceAll(/([\d.]+)rem\b/g, 'calc($1 * var(--rem))'),
  );
  shadow.adoptedStyleSheets = [sheet];
  root.style.setProperty('--rem', view.getComputedStyle(root).fontSize || '16px');
}
