import {
  BLANK,
  blankBoard,
  cluedCells,
  connectorsOf,
  hasConnectors,
  isShaped,
  sameEdge,
  sizeOf,
  withConnectors,
  type Board,
  type SquareBoard,
} from '../../core/board.ts';
import type { CluePattern, Genre, Level, NamedRecipe, Symmetry } from '../../core/genre.ts';
import { edgesMarked, emptyMarks, LINE, marksWithLines, type Marks } from '../../core/marks.ts';
import { readCells, writeCells } from '../../formats/text/link-cells.ts';
import { withReadConnectors, withReadHoles } from '../../formats/text/reading.ts';
import { readRuns, writeRuns } from '../../formats/text/runs.ts';
import { oncePer, recentValues } from '../../grid/caches.ts';
import { NONE } from '../../grid/graph.ts';
import type { Mesh } from '../../grid/mesh.ts';
import type { Size } from '../../grid/polygons.ts';
import { DIRECTIONS, possibleWarps, SHORTEST_WARP, type Connectors } from '../../grid/square.ts';
import { isTilingName } from '../../grid/tilings/names.ts';

/** What is on the editor's board. Its clues need not make a puzzle yet. */
export interface Draft {
  readonly board: Board;
  /** The lines that the setter has drawn. */
  readonly marks: Marks;
  /** The cells for which Fill finds numbers. Any other number is locked. */
  readonly places?: readonly number[] | undefined;
  /** The vertex from which the lines were begun, which tells their direction. */
  readonly start?: number | undefined;
  /** It is just as it was generated or opened, and holds none of the setter's work. */
  readonly isUntouched?: boolean | undefined;
}

/** How places are marked and filled. With no level, any will do. */
export interface FillChoices {
  readonly symmetry?: Symmetry | undefined;
  readonly level?: Level | undefined;
}

export interface DraftHistory {
  /** These hold for every draft, and Undo leaves them alone. */
  readonly fill?: FillChoices | undefined;
  /** Oldest first. Those after `at` can be redone. */
  readonly drafts: readonly Draft[];
  readonly at: number;
  /** Drafts that another puzzle has replaced, oldest first. They stay when Undo no longer reaches them. */
  readonly earlier: readonly Draft[];
}

const MOST_KEPT = 100;
/** Of the earlier drafts, only those that are untouched are ever dropped. */
const MOST_UNTOUCHED = 24;

export function draftOf(board: Board): Draft {
  return { board, marks: emptyMarks(board.graph) };
}

/** What the editor makes a board from. */
export type Plan = Pick<NamedRecipe, 'width' | 'height' | 'shape' | 'tiling' | 'bridges' | 'warps'>;

/** Undefined for cells that came from elsewhere. */
export function planOf(board: Board): Plan | undefined {
  const [size, { layout }] = [sizeOf(board), board.mesh];
  if (!size || !layout) return size;
  return isTilingName(layout.tiling) ? { ...size, tiling: layout.tiling } : undefined;
}

/** A place stays one, unless its number has been taken away as needless. */
export function withOtherClues(draft: Draft, board: Board): Draft {
  const isGone = (cell: number): boolean =>
    draft.board.clues[cell] !== BLANK && board.clues[cell] === BLANK;
  return { ...draft, board, places: draft.places?.filter((cell) => !isGone(cell)) };
}

/** The setter's lines stay, but for those through a warp that has gone. A new bridge takes the place of a number. */
export function withOtherConnectors(
  draft: Draft & { readonly board: SquareBoard },
  connectors: Partial<Connectors>,
): Draft {
  const before = draft.board.graph;
  const board = withConnectors(draft.board, connectors);
  for (const cell of board.graph.bridges) board.clues[cell] = BLANK;
  const lines = edgesMarked(draft.marks, LINE).map((edge) => sameEdge(before, edge, board.graph));
  return {
    ...draft,
    board,
    marks: marksWithLines(
      board.graph,
      lines.filter((edge) => edge !== NONE),
    ),
    start: undefined,
  };
}

/** Drops each warp that ends in a hole, and then each bridge that a hole or the border leaves without one of its four ways. */
export function withoutBlockedConnectors(draft: Draft & { readonly board: SquareBoard }): Draft {
  const { board } = draft;
  const { graph } = board;
  if (graph.isFlat) return draft;
  const hasWay = (cell: number, direction: number): boolean =>
    graph.neighbour(graph.laneOf(cell, direction), direction) !== NONE;
  return withOtherConnectors(draft, {
    bridges: graph.bridges.filter((cell) => DIRECTIONS.every((way) => hasWay(cell, way))),
    warps: possibleWarps(board, graph.holes).filter((warp) => graph.warps.includes(warp)),
  });
}

/** Keeps whatever still fits, from the top left. */
export function resized(
  { board, marks, places, start }: Draft & { readonly board: SquareBoard },
  size: Size,
): Draft {
  const movedCells = (cells: readonly number[]): number[] =>
    cells.flatMap((cell) => {
      const [row, column] = [Math.floor(cell / board.width), cell % board.width];
      return row < size.height && column < size.width ? row * size.width + column : [];
    });
  const keptWarps = board.graph.warps.flatMap((warp) => {
    const isRow = warp < board.height;
    const [line, lines, length] = isRow
      ? [warp, size.height, size.width]
      : [warp - board.height, size.width, size.height];
    return line < lines && length >= SHORTEST_WARP ? line + (isRow ? 0 : size.height) : [];
  });
  const { graph, clues, ...rest } = withConnectors(
    blankBoard(board.genre, size, { holes: movedCells(board.graph.holes) }),
    { bridges: movedCells(board.graph.bridges), warps: keptWarps },
  );
  const movedVertex = (vertex: number): number =>
    graph.vertexAt(board.graph.row(vertex), board.graph.column(vertex));
  const moved = (edges: readonly number[]): number[] =>
    edges.flatMap((edge) => {
      const [from, to] = [board.graph.from[edge], board.graph.to[edge]].map(movedVertex);
      const kept = from === NONE || to === NONE ? NONE : graph.whole.edgeBetweenCells(from, to);
      return kept === NONE ? [] : kept;
    });
  const clueAt = (row: number, column: number): number =>
    row < Math.min(board.height, size.height) && column < board.width
      ? board.clues[row * board.width + column]
      : BLANK;
  return withoutBlockedConnectors({
    board: {
      ...rest,
      graph,
      cover: board.cover,
      walls: moved(board.walls),
      clues: clues.map((_, cell) => clueAt(Math.floor(cell / size.width), cell % size.width)),
    },
    marks: marksWithLines(graph, moved(edgesMarked(marks, LINE))),
    start: start === undefined || movedVertex(start) === NONE ? undefined : movedVertex(start),
    places: places && movedCells(places),
  });
}

/** A draft as plain data, for a save or a worker. The lists are as in a link, with 1 for a line and 2 for a wall. */
export interface DraftData {
  /** Its cells, as a link gives them. */
  readonly cells: string;
  readonly cover: boolean;
  readonly clues: string;
  readonly edges: string;
  readonly places?: readonly number[] | undefined;
  readonly start?: number | undefined;
  readonly holes?: readonly number[] | undefined;
  readonly bridges?: readonly number[] | undefined;
  readonly warps?: readonly number[] | undefined;
  readonly isUntouched?: boolean | undefined;
}

const WALL = 2;
const written = new WeakMap<Draft, DraftData>();

// A history has a hundred drafts on the same cells, which are slow to write and to check if they have no name.
const textOfCells = oncePer((mesh: Mesh): string => writeCells(mesh).join('.'));
const blanks = recentValues<Board>();

export function writeDraft(draft: Draft): DraftData {
  const known = written.get(draft);
  if (known) return known;
  const { mesh, cover, clues, graph, walls } = draft.board;
  const edges = Array.from(draft.marks, (mark): number => (mark === LINE ? LINE : BLANK));
  for (const wall of walls) edges[wall] = WALL;
  const data = {
    cells: textOfCells(mesh),
    cover,
    clues: writeRuns(clues),
    edges: writeRuns(edges),
    ...(draft.places?.length ? { places: draft.places } : {}),
    start: draft.start,
    isUntouched: draft.isUntouched,
    ...(graph.holes.length > 0 && { holes: graph.holes }),
    ...(hasConnectors(draft.board) && connectorsOf(draft.board)),
  };
  written.set(draft, data);
  return data;
}

export function readDraft(genre: Genre, data: DraftData): Draft {
  const blank = blanks(
    `${genre.name} ${data.cells}`,
    () => readCells(genre, data.cells.split('.'))[0],
  );
  const board = withReadConnectors(withReadHoles(blank, data.holes ?? []), data);
  const edges = Uint8Array.from(readRuns(data.edges, board.graph.edgeCount, 'edge'));
  const clues = readRuns(data.clues, board.clues.length, 'cell');
  return {
    board: { ...board, cover: data.cover, clues, walls: edgesMarked(edges, WALL) },
    marks: marksWithLines(board.graph, edgesMarked(edges, LINE)),
    ...(data.places && { places: data.places.filter((cell) => cell < clues.length) }),
    start: data.start,
    isUntouched: data.isUntouched,
  };
}

export function isSameDraft(one: Draft, other: Draft): boolean {
  const [first, second] = [one, other].map((draft) =>
    JSON.stringify({ ...writeDraft(draft), start: undefined, isUntouched: undefined }),
  );
  return first === second;
}

/** Cells that the editor could not make again are worth keeping, even with nothing on them. */
export function isBlankDraft({ board, marks, places = [] }: Draft): boolean {
  const isPlain = !isShaped(board) && !hasConnectors(board) && planOf(board) !== undefined;
  return cluedCells(board).length + places.length === 0 && isPlain && !marks.some(Boolean);
}

export function currentDraft({ drafts, at }: DraftHistory): Draft {
  return drafts[at];
}

/** Adds a draft, unless it would change nothing. */
export function withDraft(history: DraftHistory, draft: Draft): DraftHistory {
  if (isSameDraft(draft, currentDraft(history))) return history;
  const drafts = [...history.drafts.slice(0, history.at + 1), draft].slice(-MOST_KEPT);
  return { ...history, drafts, at: drafts.length - 1 };
}

/** The same for a draft that is another puzzle. The one that it replaces is kept among the earlier. */
export function withOtherDraft(history: DraftHistory, draft: Draft): DraftHistory {
  const current = currentDraft(history);
  if (isSameDraft(draft, current)) return history;
  const others = history.earlier.filter(
    (each) => !isSameDraft(each, draft) && !isSameDraft(each, current),
  );
  const all = isBlankDraft(current) ? others : [...others, current];
  const dropped = all.filter(({ isUntouched }) => isUntouched).slice(0, -MOST_UNTOUCHED);
  const known = history.earlier.find((each) => isSameDraft(each, draft));
  return {
    ...withDraft(history, known ?? draft),
    earlier: all.filter((each) => !dropped.includes(each)),
  };
}

/** Keeps another copy's drafts among our earlier ones. Its latest comes on show only in place of a blank. */
export function mergeDrafts(ours: DraftHistory, theirs: DraftHistory): DraftHistory {
  const latest = currentDraft(theirs);
  const base =
    isBlankDraft(currentDraft(ours)) && !isBlankDraft(latest) ? withOtherDraft(ours, latest) : ours;
  const known = [currentDraft(base), ...base.earlier];
  const added = [...theirs.earlier, latest].filter(
    (draft) => !isBlankDraft(draft) && !known.some((each) => isSameDraft(each, draft)),
  );
  return added.length > 0 ? { ...base, earlier: [...base.earlier, ...added] } : base;
}

/** The places, and the board with only its locked numbers. */
export function patternIn({ board, places = [] }: Draft): CluePattern {
  return {
    board: {
      ...board,
      clues: board.clues.map((clue, cell) => (places.includes(cell) ? BLANK : clue)),
    },
    places,
  };
}

/** For what another tab has saved since ours was, which is then the setter's latest work. */
export function mergeLaterDrafts(ours: DraftHistory, theirs: DraftHistory): DraftHistory {
  const latest = currentDraft(theirs);
  return mergeDrafts(isBlankDraft(latest) ? ours : withOtherDraft(ours, latest), theirs);
}
