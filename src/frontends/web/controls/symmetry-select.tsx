import type { JSX } from 'preact';
import { SYMMETRIES, type Symmetry } from '../../../core/genre.ts';
import { capitalised } from '../../../core/words.ts';
import { Select } from './fields.tsx';

interface Props {
  /** Undefined leaves the choice to the generator. */
  readonly value: Symmetry | undefined;
  readonly onChoose: (symmetry: Symmetry | undefined) => void;
}

export function SymmetrySelect(props: Props): JSX.Element {
  return (
    <Select
      label="Symmetry"
      options={[undefined, ...SYMMETRIES]}
      name={(symmetry) => capitalised(symmetry ?? 'any')}
      {...props}
    />
  );
}
