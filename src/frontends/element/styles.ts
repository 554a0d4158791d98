import board from '../board/board.css?inline';
import controls from '../play/controls.css?inline';
import element from './element.css?inline';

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
