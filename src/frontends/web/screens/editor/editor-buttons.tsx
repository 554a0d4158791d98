import {
  BrickWall,
  Hash,
  Play,
  Redo2,
  Scissors,
  Spline,
  SquareDashed,
  SquareSlash,
  Target,
  Undo2,
  WandSparkles,
  Waypoints,
  type LucideIcon,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { Tile } from '../../controls/fields.tsx';
import { addressOf } from '../../routes.ts';
import type { DraftEditor, EditorCommand } from './draft-editor.ts';
import { editorToolsOf, type EditorTool } from './tools.ts';

const TOOL_FACES: Readonly<Record<EditorTool, { label: string; icon: LucideIcon }>> = {
  clues: { label: 'Numbers', icon: Hash },
  walls: { label: 'Walls', icon: BrickWall },
  holes: { label: 'Holes', icon: SquareSlash },
  connectors: { label: 'Bridges', icon: Waypoints },
  solution: { label: 'Solution', icon: Spline },
  places: { label: 'Places', icon: SquareDashed },
};

interface Props {
  readonly editor: DraftEditor;
  readonly chosen: EditorTool;
  readonly onChoose: (tool: EditorTool) => void;
  /** Takes the place of the commands. */
  readonly children?: JSX.Element | false;
}

export function EditorButtons({ editor, chosen, onChoose, children }: Props): JSX.Element {
  const { drafts, at } = editor.history.value;
  const { board } = editor.draft.value;
  const command = (name: EditorCommand): (() => void) | undefined =>
    editor.can(name) ? () => editor.run(name) : undefined;
  return (
    <div class="buttons">
      <div class="row">
        <Tile label="Undo" icon={Undo2} to={at > 0 ? () => editor.travel(-1) : undefined} />
        <Tile
          label="Redo"
          icon={Redo2}
          to={at + 1 < drafts.length ? () => editor.travel(1) : undefined}
        />
        {editorToolsOf(board).map((tool) => (
          <Tile
            key={tool}
            {...TOOL_FACES[tool]}
            to={() => onChoose(tool)}
            pressed={tool === chosen}
          />
        ))}
      </div>
      {children || (
        <div class="row">
          <Tile label="Propose" icon={WandSparkles} to={command('propose')} />
          <Tile label="Make unique" icon={Target} to={command('makeUnique')} />
          <Tile label="Trim" icon={Scissors} to={command('trim')} />
          <Tile
            label="Play-test"
            icon={Play}
            to={
              editor.fault.value === undefined
                ? addressOf({ screen: 'play-test', board })
                : undefined
            }
          />
        </div>
      )}
    </div>
  );
}
