import { WandSparkles } from 'lucide-preact';
import type { JSX } from 'preact';
import { LEVELS } from '../../../../core/genre.ts';
import { symmetriesOfCells } from '../../../../core/symmetry.ts';
import { capitalised } from '../../../../core/words.ts';
import { Select, Tile } from '../../controls/fields.tsx';
import type { DraftEditor } from './draft-editor.ts';

/** What goes with the Places tool. */
export function FillControls({ editor }: { editor: DraftEditor }): JSX.Element {
  const { board, places = [] } = editor.draft.value;
  const canFill = places.length > 0 && !editor.activity.value;
  return (
    <div class="row fill">
      <Select
        label="Symmetry"
        options={symmetriesOfCells(board)}
        name={capitalised}
        value={editor.symmetry.value}
        onChoose={(symmetry) => editor.chooseForFill({ symmetry })}
      />
      <Select
        label="Level"
        options={[undefined, ...LEVELS]}
        name={(each) => capitalised(each ?? 'any')}
        value={editor.history.value.fill?.level}
        onChoose={(level) => editor.chooseForFill({ level })}
      />
      <Tile label="Fill" icon={WandSparkles} to={canFill ? () => editor.fill() : undefined} />
    </div>
  );
}
