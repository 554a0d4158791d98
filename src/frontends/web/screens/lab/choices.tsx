import { signal, type Signal } from '@preact/signals';
import type { JSX } from 'preact';
import { USUAL, SIDES, sizeName, square, type Setup } from '../../../lab/setup.ts';
import { useServices } from '../../services.ts';
import { LabelledChoice } from '../../controls/fields.tsx';

interface LabChoices {
  readonly setup: Signal<Setup>;
  readonly showsPublished: Signal<boolean>;
  readonly forbidsTouching: Signal<boolean>;
  /** How many other boards have been asked for, of the one that is shown being built. */
  readonly buildingRound: Signal<number>;
  readonly choose: (change: Partial<Setup>) => void;
}

function createChoices(): LabChoices {
  const setup = signal<Setup>(USUAL);
  const showsPublished = signal(false);
  const choose = (change: Partial<Setup>): void => {
    setup.value = { ...setup.value, ...change };
    // Any seed will do for the published set-up; any other change makes it the reader's own.
    if (change.seed === undefined) showsPublished.value = false;
  };
  return {
    setup,
    showsPublished,
    forbidsTouching: signal(false),
    buildingRound: signal(0),
    choose,
  };
}

/** The reader's choices. They outlast the page, so that a visit to a sample board loses none. */
export function useLabChoices(): LabChoices {
  return useServices().lasting(createChoices);
}

export function SizeChoice(): JSX.Element {
  const { setup, choose } = useLabChoices();
  const { width } = setup.value;
  return (
    <LabelledChoice
      label="Size"
      options={SIDES}
      name={(side) => sizeName(square(side))}
      isChosen={(side) => side === width}
      onChoose={(side) => choose(square(side))}
    />
  );
}
