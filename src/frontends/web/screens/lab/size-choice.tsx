import type { JSX } from 'preact';
import { SIDES, sizeName, square } from '../../../lab/setup.ts';
import { LabelledChoice } from '../../controls/fields.tsx';
import { useLabChoices } from './choices.ts';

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
