import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Gestures } from '../../../core/frontend.ts';
import type { Genre } from '../../../core/genre.ts';
import type { Example, Lesson } from '../../../core/guide.ts';
import { CROSS, LINE, UNKNOWN, type Marks } from '../../../core/marks.ts';
import { counted } from '../../../core/words.ts';
import { glow, pointOut } from '../../../draw/overlays.ts';
import { readDiagram, type Diagram } from '../../../core/diagram.ts';
import { frontendFor } from '../../../genres/frontends.ts';
import { EDGE_GESTURES, tapEdge } from '../../../genres/shared/edge-gestures.ts';
import { InteractiveBoard } from '../../controls/interactive-board.tsx';

const KEY_HELP = 'Arrows move. With Shift they draw a line, and again a cross.';

/** Any edge can be marked, but for the walls and the marks that the lesson begins with. */
function gesturesFor({ board, marks: given }: Diagram): Gestures {
  const allowed = (marks: Marks): Marks =>
    marks.map((mark, edge) => (board.walls.includes(edge) ? UNKNOWN : given[edge] || mark));
  return {
    ...EDGE_GESTURES,
    draw: (...stroke) => allowed(EDGE_GESTURES.draw(...stroke)),
    tap: (context, edge) => allowed(tapEdge(context, edge)),
  };
}

interface PracticeProps {
  readonly genre: Genre;
  readonly title: string;
  readonly example: Example;
  /** Present where there are other examples. */
  readonly onNext: (() => void) | undefined;
}

/** A small live board, on which the reader makes a deduction. */
function Practice({ genre, title, example, onNext }: PracticeProps): JSX.Element {
  const diagram = useMemo(() => readDiagram(genre, example.picture), [genre, example]);
  const gestures = useMemo(() => gesturesFor(diagram), [diagram]);
  const { board, marks: given, deduced, spots } = diagram;
  const { lattice } = board;
  const answer = given.map((mark, edge) => mark || deduced[edge]);
  const [work, setWork] = useState({ example, marks: given });
  const marks = work.example === example ? work.marks : given;
  const setMarks = (next: Marks): void => setWork({ example, marks: next });
  const [pen, setPen] = useState<'up' | 'down'>();
  const [isActive, setActive] = useState(false);

  const edges = [...given.keys()];
  const wanted = edges.filter((edge) => deduced[edge] !== UNKNOWN);
  const left = wanted.filter((edge) => marks[edge] !== deduced[edge]);
  // Further crosses may be the reader's own sound working, so only lines are held against them.
  const astray = edges.filter((edge) => marks[edge] === LINE && answer[edge] === UNKNOWN);
  // A tap goes through a line to a cross, but the reader may have meant the line.
  const miscrossed = wanted.filter((edge) => marks[edge] === LINE && deduced[edge] === CROSS);
  const isDone = left.length === 0 && astray.length === 0;

  // A whole puzzle has other deductions too, so the cells that this one concerns are marked.
  const cells =
    genre.linesJoin === 'cells'
      ? wanted.flatMap((edge) => [lattice.from[edge], lattice.to[edge]])
      : [];
  const wrong = astray.length > 0 ? astray : miscrossed;
  const places =
    wrong.length > 0 ? { edges: wrong } : { cells: [...new Set(cells)], vertices: spots };
  const how = pen ? KEY_HELP : 'Tap once for a line, twice for a cross.';
  const task =
    astray.length > 0
      ? `The ringed line is no part of this step. ${how}`
      : miscrossed.length > 0
        ? `No line can go there. ${pen ? 'Mark' : 'Tap'} it again for a cross.`
        : `${counted(left.length, 'mark')} to make. ${how}`;
  const swiping = isActive
    ? 'A swipe on the board now draws. Scroll beside it.'
    : 'A swipe scrolls until you tap the board.';
  const input = {
    kind: 'strokes',
    gestures,
    mark: LINE,
    secondary: { gestures, mark: CROSS },
    tapCycles: true,
    shiftTaps: true,
    onMove: setMarks,
  } as const;
  return (
    <>
      <InteractiveBoard
        frontend={frontendFor(genre)}
        board={board}
        marks={isDone ? answer : marks}
        overlay={isDone ? glow(board, wanted) : pointOut(board, places, 'hint')}
        input={isDone ? undefined : input}
        label={`Practice board: ${title}`}
        keyHelp={KEY_HELP}
        activeWithin=".lesson"
        onPen={setPen}
        onActive={setActive}
      />
      <p class="note swiping">{!isDone && swiping}</p>
      <div class="task">
        <span class={isDone ? 'done' : 'note'} role="status">
          {isDone ? 'That’s it.' : task}
        </span>
        <button
          type="button"
          class="pill"
          onClick={isDone && onNext ? onNext : () => setMarks(isDone ? given : answer)}
        >
          {isDone ? (onNext ? 'Next example' : 'Try again') : 'Show me'}
        </button>
      </div>
    </>
  );
}

export function LessonSection({ genre, lesson }: { genre: Genre; lesson: Lesson }): JSX.Element {
  const { technique, title, level, text, examples } = lesson;
  const [index, setIndex] = useState(0);
  const example = examples[index];
  const hasSeveral = examples.length > 1;
  return (
    <section class="passage lesson" id={technique} aria-label={title}>
      <div>
        <h3>
          {title} <span class="level">{level}</span>
        </h3>
        <p>{text}</p>
        {example.text && (
          <p aria-live="polite">
            {hasSeveral && <strong>{`Example ${index + 1} of ${examples.length}. `}</strong>}
            {example.text}
          </p>
        )}
      </div>
      <Practice
        genre={genre}
        title={title}
        example={example}
        onNext={hasSeveral ? () => setIndex((index + 1) % examples.length) : undefined}
      />
    </section>
  );
}
