import type { JSX } from 'preact';
import { SIDES, sizeName, square } from '../../lab/setup.ts';
import { LabelledChoice } from '../fields.tsx';
import { choose, setup } from './choices.ts';

export function SizeChoice(): JSX.Element {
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
