import { signal, type ReadonlySignal } from '@preact/signals';

/** Whether there seems to be a keyboard. A phone has none until a key is pressed outside a text field. */
export function watchKeyboard(): ReadonlySignal<boolean> {
  const hasKeyboard = signal(!matchMedia('(pointer: coarse)').matches);
  const onKey = ({ target }: KeyboardEvent): void => {
    if (!(target instanceof Element && target.matches('input:not([role]), textarea')))
      hasKeyboard.value = true;
  };
  addEventListener('keydown', onKey, true);
  return hasKeyboard;
}
