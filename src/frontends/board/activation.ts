/**
 * Whether a board in a page that scrolls takes every swipe. It has them from a touch or the focus,
 * until the focus leaves its scope or it is scrolled out of sight; so it can never hold the page.
 */
export class Activation {
  isActive = false;
  private readonly onChange: (isActive: boolean) => void;

  /** The scope holds the board and its buttons. */
  constructor(scope: Element, signal: AbortSignal, onChange: (isActive: boolean) => void) {
    this.onChange = onChange;
    scope.addEventListener('focusin', () => this.set(true), { signal });
    scope.addEventListener(
      'focusout',
      (event) => this.set(scope.contains((event as FocusEvent).relatedTarget as Node | null)),
      { signal },
    );
    const observer = new IntersectionObserver((entries) => {
      if (!entries.at(-1)?.isIntersecting) this.set(false);
    });
    observer.observe(scope);
    signal.addEventListener('abort', () => observer.disconnect());
  }

  set(isActive: boolean): void {
    if (isActive === this.isActive) return;
    this.isActive = isActive;
    this.onChange(isActive);
  }
}
