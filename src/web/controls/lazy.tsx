import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** A component whose code is fetched when it is first shown, so that a first puzzle need not wait for it. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  const loaded = signal<ComponentType<Props> | 'failed' | undefined>(undefined);
  return function Lazy(props) {
    useLayoutEffect(() => {
      load().then(
        (component) => (loaded.value = component),
        () => (loaded.value = 'failed'),
      );
    }, []);
    const Loaded = loaded.value;
    if (Loaded !== 'failed') return Loaded ? <Loaded {...props} /> : null;
    return (
      <p class="fault unloaded" role="alert">
        This part could not be loaded. Check the connection, and reload the page.
      </p>
    );
  };
}
