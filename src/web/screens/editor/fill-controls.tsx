import { WandSparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LEVELS, SYMMETRIES, type Level, type Symmetry } from '../../../core/genre.ts';
import { fitsSize } from '../../../core/symmetry.ts';
import { capitalised } from '../../../core/words.ts';
import { Select, Tile } from '../../controls/fields.tsx';
import type { DraftEditor } from './draft-editor.ts';

interface Props {
  readonly editor: DraftEditor;
  readonly symmetry: Symmetry;
  readonly onSymmetry: (symmetry: Symmetry) => void;
}

/** What goes with the Places tool. */
export function FillControls({ editor, symmetry, onSymmetry }: Props): JSX.Element {
  const [level, setLevel] = useState<Level>();
  const { board, places = [] } = editor.draft.value;
  const canFill = places.length > 0 && !editor.activity.value;
  return (
    <div class="row fill">
      <Select
        label="Symmetry"
        options={SYMMETRIES.filter((each) => fitsSize(each, board))}
        name={capitalised}
        value={symmetry}
        onChoose={onSymmetry}
      />
      <Select
        label="Level"
        options={[undefined, ...LEVELS]}
        name={(each) => capitalised(each ?? 'any')}
        value={level}
        onChoose={setLevel}
      />
      <Tile label="Fill" icon={WandSparkles} to={canFill ? () => editor.fill(level) : undefined} />
    </div>
  );
}
