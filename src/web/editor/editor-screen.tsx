import {
  BrickWall,
  Grid3x3,
  Hash,
  Play,
  Redo2,
  Scissors,
  Share2,
  Spline,
  Target,
  Undo2,
  WandSparkles,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Board } from '../../core/board.ts';
import type { Frontend } from '../../core/frontend.ts';
import { cursorShape } from '../../draw/overlays.ts';
import { sketchbookKey, sketchOf } from '../../game/sketch.ts';
import { PREFIX } from '../../game/store.ts';
import { FRONTENDS } from '../../genres/frontends.ts';
import { Announcer } from '../announcer.tsx';
import { focusBoard, Frame, wideness } from '../board/frame.tsx';
import { Pointers } from '../board/pointers.ts';
import { Shapes } from '../board/shapes.tsx';
import { ShareDialog } from '../exchange/share-dialog.tsx';
import { Choice, IconButton, Tile } from '../fields.tsx';
import { addressOfBoard } from '../routes.ts';
import { BackLink } from '../screens/page.tsx';
import { storageWarning } from '../storage.ts';
import { BoardDialog } from './board-dialog.tsx';
import { Desk, type Job } from './desk.ts';
import { findings, headline } from './findings.ts';
import { SettersHand, type EditTool } from './hand.ts';
import { EDITOR_HELP, Typist } from './typist.ts';

interface Bench {
  readonly desk: Desk;
  readonly hand: SettersHand;
  readonly typist: Typist;
}

function useBench(frontend: Frontend, given: Board | undefined): Bench {
  const bench = useMemo(() => {
    const desk = new Desk(frontend);
    const hand = new SettersHand(desk);
    return { desk, hand, typist: new Typist(desk, hand) };
  }, [frontend]);
  useLayoutEffect(() => {
    const { desk, typist } = bench;
    const listening = new AbortController();
    desk.load();
    addEventListener(
      'storage',
      ({ key }) => key === PREFIX + sketchbookKey(frontend.genre) && desk.load(),
      listening,
    );
    addEventListener(
      'keydown',
      (event) => {
        if (event.altKey || document.querySelector('dialog') || !typist.handle(event)) return;
        event.preventDefault();
        if (event.key.startsWith('Arrow')) focusBoard();
      },
      listening,
    );
    return () => {
      listening.abort();
      desk.close();
    };
  }, [bench]);
  useLayoutEffect(() => {
    if (!given) return;
    // As a change, so that Undo brings back the draft; and only once, whatever is reloaded.
    bench.desk.change(sketchOf(given));
    history.replaceState(null, '', `#/edit/${frontend.genre.name}`);
  }, [bench, given]);
  return bench;
}

function Buttons({ desk, hand }: Bench): JSX.Element {
  const { sketches, at } = desk.book.value;
  const { board } = desk.sketch.value;
  const tool = (name: EditTool): { to: () => void; pressed: boolean } => ({
    to: () => void (hand.tool.value = name),
    pressed: hand.tool.value === name,
  });
  const job = (name: Job): (() => void) | undefined =>
    desk.can(name) ? () => desk.run(name) : undefined;
  return (
    <div class="buttons">
      <div class="row">
        <Tile label="Undo" icon={Undo2} to={at > 0 ? () => desk.travel(-1) : undefined} />
        <Tile
          label="Redo"
          icon={Redo2}
          to={at + 1 < sketches.length ? () => desk.travel(1) : undefined}
        />
        <Tile label="Numbers" icon={Hash} {...tool('clues')} />
        {board.genre.extras.includes('walls') && (
          <Tile label="Walls" icon={BrickWall} {...tool('walls')} />
        )}
        <Tile label="Solution" icon={Spline} {...tool('solution')} />
      </div>
      <div class="row">
        <Tile label="Propose" icon={WandSparkles} to={job('propose')} />
        <Tile label="Make unique" icon={Target} to={job('makeUnique')} />
        <Tile label="Trim" icon={Scissors} to={job('trim')} />
        <Tile
          label="Play-test"
          icon={Play}
          to={desk.fault.value === undefined ? addressOfBoard(board) : undefined}
        />
      </div>
    </div>
  );
}

export function EditorScreen({
  frontend,
  given,
}: {
  frontend: Frontend;
  given: Board | undefined;
}): JSX.Element {
  const bench = useBench(frontend, given);
  const { desk, hand, typist } = bench;
  const [dialog, setDialog] = useState<'board' | 'share'>();
  const { board, marks } = desk.sketch.value;
  const diagnosis = desk.diagnosis.value;
  const task = desk.task.value;
  const pointers = useMemo(() => new Pointers(hand, board), [hand, board.lattice]);
  typist.viewport = pointers.viewport;
  const isDrawing = hand.tool.value === 'solution';
  const notice = useMemo(() => findings(desk, isDrawing), [board, diagnosis, isDrawing]);
  const isPuzzle = desk.fault.value === undefined;
  const { point } = typist;
  useLayoutEffect(() => pointers.viewport.bringIntoView(point), [point.x, point.y]);
  const close = (): void => setDialog(undefined);
  return (
    <main class="play editor" style={wideness(board)}>
      <header class="bar">
        <BackLink />
        <div class="heading">
          <h1>Editor</h1>
          <span class="progress">
            {board.width}×{board.height} · {headline(desk)}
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
        options={FRONTENDS}
        name={({ genre }) => genre.title}
        isChosen={(each) => each === frontend}
        onChoose={({ genre }) => location.replace(`#/edit/${genre.name}`)}
      />
      <div class="stage">
        <Frame
          frontend={frontend}
          board={board}
          marks={hand.marks.value ?? marks}
          overlay={notice.overlay}
          pointers={pointers}
          help={EDITOR_HELP}
          onKeyboard={(hasFocus) => (hasFocus ? typist.show() : (typist.isShown.value = false))}
        >
          <Shapes
            isWhole
            shapes={typist.isShown.value ? [cursorShape(point, typist.isOnCells, false)] : []}
          />
        </Frame>
      </div>
      <div class={`message ${task ? 'plain' : notice.tone}`}>
        <p role="status">
          {task
            ? `${task.name}…`
            : [
                desk.remark.value,
                desk.remark.value !== EDITOR_HELP && notice.text,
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
          <button type="button" class="pill" onClick={() => desk.cancel()}>
            Cancel
          </button>
        )}
      </div>
      <Buttons {...bench} />
      <Announcer />
      {dialog === 'board' && <BoardDialog desk={desk} onClose={close} />}
      {dialog === 'share' && <ShareDialog board={board} marks={marks} onClose={close} />}
    </main>
  );
}
