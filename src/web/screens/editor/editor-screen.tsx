import {
  BrickWall,
  Grid3x3,
  Hash,
  Play,
  Redo2,
  Scissors,
  Share2,
  Spline,
  SquareDashed,
  Target,
  Undo2,
  WandSparkles,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { BoardController } from '../../../board/controller.ts';
import type { Board } from '../../../core/board.ts';
import type { Genre, Symmetry } from '../../../core/genre.ts';
import { fitsSize } from '../../../core/symmetry.ts';
import { draftOf } from '../../../game/draft.ts';
import { plain } from '../../../game/notices.ts';
import { frontendFor, GENRES } from '../../../genres/frontends.ts';
import { InteractiveBoard } from '../../controls/interactive-board.tsx';
import { chordAction, isPlainKey } from '../../../play/keys.ts';
import { Choice, IconButton, Tile } from '../../controls/fields.tsx';
import { BackLink } from '../../controls/page.tsx';
import { ShareDialog } from '../../controls/share-dialog.tsx';
import { useFullScreenBoard, wideness } from '../../controls/use-full-screen-board.ts';
import { addressOf } from '../../routes.ts';
import { useServices } from '../../services.ts';
import { BoardDialog } from './board-dialog.tsx';
import { DraftEditor, FAILED, type EditorCommand } from './draft-editor.ts';
import { FillControls } from './fill-controls.tsx';
import { findings, headline } from './findings.ts';
import { withPlaces } from './places.ts';
import { inputFor, withClue, type EditorTool } from './tools.ts';

const KEY_HELP =
  'Arrow keys move. Space places or changes a number, digits type one, and Delete removes it. ' +
  'With the Walls or Solution tool, Shift and an arrow marks an edge. Plus and minus zoom.';

function useDraftEditor(genre: Genre, given: Board | undefined): DraftEditor {
  const services = useServices();
  const editor = useMemo(() => new DraftEditor(genre, services), [genre]);
  useLayoutEffect(() => editor.start(), [editor]);
  useLayoutEffect(() => {
    if (!given) return;
    // As a change, so that Undo brings back the draft; and only once, whatever is reloaded.
    editor.change(draftOf(given));
    services.router.rename({ screen: 'edit', genre });
  }, [editor, given]);
  return editor;
}

interface EditorButtonsProps {
  readonly editor: DraftEditor;
  readonly chosen: EditorTool;
  readonly onChoose: (tool: EditorTool) => void;
  /** Takes the place of the commands. */
  readonly children?: JSX.Element | false;
}

function EditorButtons({ editor, chosen, onChoose, children }: EditorButtonsProps): JSX.Element {
  const { drafts, at } = editor.history.value;
  const { board } = editor.draft.value;
  const tool = (name: EditorTool): { to: () => void; pressed: boolean } => ({
    to: () => onChoose(name),
    pressed: chosen === name,
  });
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
        <Tile label="Numbers" icon={Hash} {...tool('clues')} />
        {board.genre.extras.includes('walls') && (
          <Tile label="Walls" icon={BrickWall} {...tool('walls')} />
        )}
        <Tile label="Solution" icon={Spline} {...tool('solution')} />
        {board.genre.limits.symmetric && (
          <Tile label="Places" icon={SquareDashed} {...tool('places')} />
        )}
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
                ? addressOf({ screen: 'play-link', board })
                : undefined
            }
          />
        </div>
      )}
    </div>
  );
}

export function EditorScreen({ genre, given }: { genre: Genre; given?: Board }): JSX.Element {
  const { router, storageWarning } = useServices();
  const editor = useDraftEditor(genre, given);
  const [tool, setTool] = useState<EditorTool>('clues');
  const [chosenSymmetry, setSymmetry] = useState<Symmetry>('half-turn');
  const [dialog, setDialog] = useState<'board' | 'share'>();
  useLayoutEffect(() => setTool('clues'), [genre]);
  const controller = useRef<BoardController>(null);
  useFullScreenBoard(
    () => controller.current,
    (event) => {
      const action = chordAction(event);
      if (action) editor.travel(action === 'undo' ? -1 : 1);
      else if (event.key === '?' && isPlainKey(event)) editor.remark.value = KEY_HELP;
      else return false;
      return true;
    },
  );
  const draft = editor.draft.value;
  const { board, marks } = draft;
  const symmetry = fitsSize(chosenSymmetry, board) ? chosenSymmetry : 'half-turn';
  const diagnosis = editor.diagnosis.value;
  const task = editor.activity.value;
  const isDrawing = tool === 'solution';
  const tried = task?.clues;
  const shown = useMemo(() => (tried ? { ...board, clues: tried } : board), [board, tried]);
  const notice = useMemo(
    () =>
      withPlaces(
        tried ? plain('') : findings(editor, isDrawing),
        { ...draft, board: shown },
        tool === 'places',
      ),
    [draft, shown, diagnosis, tool],
  );
  const isPuzzle = editor.fault.value === undefined;
  const close = (): void => setDialog(undefined);
  return (
    <main class="play editor" style={wideness(board)}>
      <header class="bar">
        <BackLink />
        <div class="heading">
          <h1>Editor</h1>
          <span class="progress">
            {board.width}×{board.height} · {headline(editor)}
          </span>
        </div>
        <IconButton
          icon={Grid3x3}
          label="Board"
          title="Size, and starting afresh"
          onClick={() => setDialog('board')}
        />
        <IconButton
          icon={Share2}
          label="Share"
          title="Share or export"
          aria-disabled={!isPuzzle}
          onClick={() => isPuzzle && setDialog('share')}
        />
      </header>
      <Choice
        label="Game"
        options={GENRES}
        name={({ title }) => title}
        isChosen={(each) => each === genre}
        onChoose={(each) => router.replace({ screen: 'edit', genre: each })}
      />
      <div class="stage">
        <InteractiveBoard
          key={genre}
          controller={controller}
          frontend={frontendFor(genre)}
          board={shown}
          marks={marks}
          overlay={notice.overlay}
          input={inputFor(tool, draft, symmetry, (changed) => editor.change(changed))}
          keyHelp={KEY_HELP}
          onType={(cell, number) => editor.change(withClue(draft, cell, number))}
        />
      </div>
      <div class={`message ${task ? 'plain' : notice.tone}`}>
        <p role="status">
          {task
            ? `${task.name}…`
            : [
                editor.remark.value,
                editor.remark.value !== KEY_HELP &&
                  !editor.remark.value.startsWith(FAILED) &&
                  notice.text,
                storageWarning.value,
              ]
                .filter(Boolean)
                .join(' ')}
          {!task && <span class="unseen"> {notice.spoken}</span>}
        </p>
        {task && (
          <progress
            aria-label={task.name}
            {...(task.share !== undefined && { value: task.share })}
          />
        )}
        {task && (
          <button type="button" class="pill" onClick={() => editor.cancel()}>
            Cancel
          </button>
        )}
      </div>
      <EditorButtons editor={editor} chosen={tool} onChoose={setTool}>
        {tool === 'places' && (
          <FillControls editor={editor} symmetry={symmetry} onSymmetry={setSymmetry} />
        )}
      </EditorButtons>
      {dialog === 'board' && <BoardDialog editor={editor} onClose={close} />}
      {dialog === 'share' && <ShareDialog board={board} marks={marks} onClose={close} />}
    </main>
  );
}
