import { useMemo, useState } from 'preact/hooks';
import type { BoardConfig } from '../../../board/config.ts';
import { readDiagram, type Diagram } from '../../../core/diagram.ts';
import type { Gestures } from '../../../core/frontend.ts';
import type { Genre } from '../../../core/genre.ts';
import type { Example } from '../../../core/guide.ts';
import { CROSS, LINE, UNKNOWN, type Marks } from '../../../core/marks.ts';
import { counted } from '../../../core/words.ts';
import { glow, pointOut, type Overlay } from '../../../draw/overlays.ts';
import { describeMarks, describePlaces } from '../../../game/speech.ts';
import { EDGE_GESTURES, tapEdge } from '../../../genres/shared/edge-gestures.ts';

export interface Exercise {
  readonly config: Omit<BoardConfig, 'frontend' | 'overlay'>;
  readonly overlay: Overlay;
  /** What to do next, and for a screen reader what the overlay shows. */
  readonly task: string;
  readonly spoken: string;
  readonly isDone: boolean;
  /** Whether the answer was shown, and not found. */
  readonly isShown: boolean;
  /** Shows the answer, or else begins again. */
  readonly toggleAnswer: () => void;
}

/** Any edge can be marked, but for the walls and the marks that the lesson begins with. */
function gesturesFor({ board, marks: given }: Diagram): Gestures {
  const allowed = (marks: Marks): Marks =>
    marks.map((mark, edge) => (board.walls.includes(edge) ? UNKNOWN : given[edge] || mark));
  return {
    ...EDGE_GESTURES,
    // A drag may set out along a line that is given, and must not take that as a wish to erase.
    draw: (context, ...stroke) => {
      const own = context.marks.map((mark, edge) => (given[edge] ? UNKNOWN : mark));
      return allowed(EDGE_GESTURES.draw({ ...context, marks: own }, ...stroke));
    },
    tap: (context, edge) => allowed(tapEdge(context, edge)),
  };
}

function keyHelp(tool: number): string {
  return `Arrows move. With Shift they ${tool === CROSS ? 'make a cross' : 'draw a line, and again a cross'}.`;
}

/** Says which marks are left to make, and how. `tool` is what one tap makes. */
function instruction(
  genre: Genre,
  marks: readonly number[],
  tool: number,
  hasPen: boolean,
): string {
  const [lines, crosses] = [LINE, CROSS].map(
    (kind) => marks.filter((mark) => mark === kind).length,
  );
  const wanted = [
    lines > 0 && counted(lines, 'line'),
    crosses > 0 && counted(crosses, 'cross', 'crosses'),
  ];
  const byTaps =
    crosses === 0 || tool === CROSS ? 'to make one' : 'once for a line, and twice for a cross';
  const how = hasPen ? keyHelp(tool) : `Tap between two ${genre.linesJoin} ${byTaps}.`;
  return `${wanted.filter(Boolean).join(' and ')} to find. ${how}`;
}

/** A small live board, on which the reader makes an example's deduction. */
export function useExercise(genre: Genre, example: Example): Exercise {
  const diagram = useMemo(() => readDiagram(genre, example.picture), [genre, example]);
  const gestures = useMemo(() => gesturesFor(diagram), [diagram]);
  const { board, marks: given, deduced, spots } = diagram;
  const { lattice } = board;
  const answer = given.map((mark, edge) => mark || deduced[edge]);
  const [work, setWork] = useState({ example, marks: given, isShown: false });
  const marks = work.example === example ? work.marks : given;
  const setMarks = (next: Marks, isShown: boolean = false): void =>
    setWork({ example, marks: next, isShown });
  const [pen, setPen] = useState<'up' | 'down'>();

  const tool = deduced.includes(LINE) ? LINE : CROSS;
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
  const verb = pen ? 'Mark' : 'Tap';
  const task =
    astray.length > 0
      ? `The ringed line is not part of this step. ${verb} it twice to take it away.`
      : miscrossed.length > 0
        ? `That place needs a cross. ${verb} it again to make one.`
        : instruction(
            genre,
            left.map((edge) => deduced[edge]),
            tool,
            pen !== undefined,
          );
  const [lines, crosses] = [LINE, CROSS].map((kind) =>
    wanted.filter((edge) => deduced[edge] === kind),
  );
  const input = {
    kind: 'strokes',
    gestures,
    mark: tool,
    secondary: { gestures, mark: CROSS },
    tapCycles: true,
    shiftTaps: true,
    onMove: (next: Marks) => setMarks(next),
  } as const;
  return {
    config: {
      board,
      marks: isDone ? answer : marks,
      input: isDone ? undefined : input,
      keyHelp: keyHelp(tool),
      onPen: setPen,
    },
    overlay: isDone ? glow(board, wanted) : pointOut(board, places, 'hint'),
    task: isDone ? 'That’s it.' : task,
    spoken: isDone
      ? `It gives ${describeMarks(board, { lines, crosses })}.`
      : describePlaces(board, places),
    isDone,
    isShown: work.isShown,
    toggleAnswer: () => setMarks(isDone ? given : answer, !isDone),
  };
}
