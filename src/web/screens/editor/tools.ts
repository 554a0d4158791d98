import type { BoardInput } from '../../../board/config.ts';
import { BLANK } from '../../../core/board.ts';
import { LINE, UNKNOWN, type Marks } from '../../../core/marks.ts';
import type { Draft } from '../../../game/draft.ts';
import { placingOf } from '../../../game/placing.ts';
import { EDGE_GESTURES } from '../../../genres/shared/edge-gestures.ts';

export type EditorTool = 'clues' | 'walls' | 'solution';

/** With no number, does what a tap does. */
export function withClue({ board, marks }: Draft, cell: number, number?: number): Draft {
  return { board: { ...board, clues: placingOf(board.genre).place(board, cell, number) }, marks };
}

function withCluesSwapped({ board, marks }: Draft, from: number, to: number): Draft {
  const { clues } = board;
  return { board: { ...board, clues: clues.with(from, clues[to]).with(to, clues[from]) }, marks };
}

/** A wall and a line each take the other's place. */
function withWallToggled({ board, marks }: Draft, edge: number): Draft {
  const walls = board.walls.includes(edge)
    ? board.walls.filter((wall) => wall !== edge)
    : [...board.walls, edge].toSorted((first, second) => first - second);
  return { board: { ...board, walls }, marks: marks.with(edge, UNKNOWN) };
}

function withLines({ board }: Draft, marks: Marks): Draft {
  const walls = board.walls.filter((wall) => marks[wall] !== LINE);
  return { board: walls.length < board.walls.length ? { ...board, walls } : board, marks };
}

/** What the board does with each tool. */
export function inputFor(
  tool: EditorTool,
  draft: Draft,
  change: (draft: Draft) => void,
): BoardInput {
  switch (tool) {
    case 'clues':
      return {
        kind: 'cells',
        onTap: (cell, erases) => change(withClue(draft, cell, erases ? BLANK : undefined)),
        onDrag: (from, to) => change(withCluesSwapped(draft, from, to)),
      };
    case 'walls':
      return { kind: 'edges', onEdge: (edge) => change(withWallToggled(draft, edge)) };
    case 'solution':
      return {
        kind: 'strokes',
        gestures: EDGE_GESTURES,
        mark: LINE,
        shiftTaps: true,
        onMove: (marks) => change(withLines(draft, marks)),
      };
  }
}
