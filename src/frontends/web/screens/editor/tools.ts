import { asSquare, BLANK, withHoles } from '../../../../core/board.ts';
import type { Genre, Symmetry } from '../../../../core/genre.ts';
import { LINE, UNKNOWN, type Marks } from '../../../../core/marks.ts';
import { degreesOf } from '../../../../core/paths.ts';
import { cellOrbit } from '../../../../core/symmetry.ts';
import type { Draft } from '../../../../game/state/draft.ts';
import { EDGE_GESTURES } from '../../../../genres/shared/view/edge-gestures.ts';
import type { BoardInput } from '../../../board/config.ts';

export type EditorTool = 'clues' | 'walls' | 'holes' | 'solution' | 'places';

export function editorToolsOf({ shaping, faultInPattern }: Genre): EditorTool[] {
  return [
    'clues',
    ...(shaping ? (['walls', 'holes'] as const) : []),
    'solution',
    ...(faultInPattern ? (['places'] as const) : []),
  ];
}

/** With no number, does what a tap does. A number that the setter chooses is locked. */
export function withClue(draft: Draft, cell: number, number?: number): Draft {
  const { board, places } = draft;
  if (board.graph.isHole(cell)) return draft;
  const clues = board.genre.numbering.place(board, cell, number);
  return {
    ...draft,
    board: { ...board, clues },
    places: places?.filter((place) => place !== cell),
  };
}

function withCluesSwapped(draft: Draft, from: number, to: number): Draft {
  const { board, places } = draft;
  const { clues, graph } = board;
  if (graph.isHole(from) || graph.isHole(to)) return draft;
  const swapped = places?.map((cell) => (cell === from ? to : cell === to ? from : cell));
  return {
    ...draft,
    board: { ...board, clues: clues.with(from, clues[to]).with(to, clues[from]) },
    places: swapped,
  };
}

/** A wall and a line each take the other's place. */
export function withWallToggled(draft: Draft, edge: number): Draft {
  const { board, marks } = draft;
  const walls = board.walls.includes(edge)
    ? board.walls.filter((wall) => wall !== edge)
    : [...board.walls, edge].toSorted((first, second) => first - second);
  return { ...draft, board: { ...board, walls }, marks: marks.with(edge, UNKNOWN) };
}

/** The block between two cells becomes holes, and loses whatever was on it; or becomes cells again, if it begins on a hole. */
export function withHolesToggled(draft: Draft, from: number, to: number): Draft {
  const { board, marks, places } = draft;
  const squares = asSquare(board);
  const { graph: before } = squares;
  const isBetween = (axis: 'row' | 'column', cell: number): boolean =>
    (before[axis](cell) - before[axis](from)) * (before[axis](cell) - before[axis](to)) <= 0;
  const holes = [...board.clues.keys()].filter((cell) =>
    isBetween('row', cell) && isBetween('column', cell)
      ? !before.isHole(from)
      : before.isHole(cell),
  );
  const { graph } = withHoles(squares, holes);
  const clues = board.clues.map((clue, cell) => (graph.isHole(cell) ? BLANK : clue));
  return {
    ...draft,
    board: { ...board, graph, clues, walls: board.walls.filter((wall) => graph.isOpen(wall)) },
    marks: marks.map((mark, edge) => (graph.isOpen(edge) ? mark : UNKNOWN)),
    places: places?.filter((cell) => !graph.isHole(cell)),
  };
}

/** The lines run from where the first stroke began, for as long as a line is still there. */
function withLines(draft: Draft, marks: Marks, anchor: number): Draft {
  const { board } = draft;
  const degrees = degreesOf(board.graph, marks);
  const walls = board.walls.filter((wall) => marks[wall] !== LINE);
  return {
    ...draft,
    board: walls.length < board.walls.length ? { ...board, walls } : board,
    marks,
    start: [draft.start, anchor].find((vertex) => vertex !== undefined && degrees[vertex] > 0),
  };
}

/** An empty cell becomes a place, or stops being one, together with its images. A number is locked or unlocked. */
function withPlaceToggled(draft: Draft, cell: number, symmetry: Symmetry): Draft {
  const { board, places = [] } = draft;
  const isEmpty = (each: number): boolean =>
    board.clues[each] === BLANK && !board.graph.isHole(each);
  if (board.graph.isHole(cell)) return draft;
  const cells = isEmpty(cell) ? cellOrbit(board, symmetry, cell).filter(isEmpty) : [cell];
  const others = places.filter((place) => !cells.includes(place));
  return { ...draft, places: places.includes(cell) ? others : [...others, ...cells] };
}

/** A place that is dragged moves alone if it has a number, and otherwise with its images. */
function withPlaceMoved(draft: Draft, from: number, to: number, symmetry: Symmetry): Draft {
  const { board, places = [] } = draft;
  if (board.clues[from] !== BLANK) return withCluesSwapped(draft, from, to);
  return places.includes(from) && !places.includes(to) && !board.graph.isHole(to)
    ? withPlaceToggled(withPlaceToggled(draft, from, symmetry), to, symmetry)
    : draft;
}

/** What the board does with each tool. */
export function inputFor(
  tool: EditorTool,
  draft: Draft,
  symmetry: Symmetry,
  change: (draft: Draft) => void,
): BoardInput {
  switch (tool) {
    case 'clues':
      return {
        kind: 'cells',
        onTap: (cell, erases) => change(withClue(draft, cell, erases ? BLANK : undefined)),
        onDrag: (from, to) => change(withCluesSwapped(draft, from, to)),
      };
    case 'places':
      return {
        kind: 'cells',
        onTap: (cell, erases) =>
          change(erases ? withClue(draft, cell, BLANK) : withPlaceToggled(draft, cell, symmetry)),
        onDrag: (from, to) => change(withPlaceMoved(draft, from, to, symmetry)),
      };
    case 'walls':
      return { kind: 'edges', onEdges: (edges) => change(edges.reduce(withWallToggled, draft)) };
    case 'holes':
      return {
        kind: 'cells',
        onTap: (cell) => change(withHolesToggled(draft, cell, cell)),
        onDrag: (from, to) => change(withHolesToggled(draft, from, to)),
      };
    case 'solution':
      return {
        kind: 'strokes',
        gestures: EDGE_GESTURES,
        mark: LINE,
        shiftTaps: true,
        onMove: (marks, anchor) => change(withLines(draft, marks, anchor)),
      };
  }
}
