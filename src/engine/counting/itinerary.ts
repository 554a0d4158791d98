import type { Board } from '../../core/board.ts';
import { DOWN, NONE, RIGHT } from '../../grid/graph.ts';
import { CROSS, LINE, UNKNOWN, type Marks } from '../../core/marks.ts';
import type { Logic } from '../reasoning/logic.ts';

/** Some edges, of which just so many are lines. At most 15. */
export interface Quota {
  readonly edges: readonly number[];
  readonly lines: number;
}

/** What counting needs to know of a genre, beyond the labels and terminals of its logic. */
export interface Counting {
  /** Whether a line may run from one label straight on to another. */
  readonly mayFollow?: (first: number, second: number) => boolean;
  readonly quotas?: (board: Board) => readonly Quota[];
}

/** One edge's part in a quota, whose lines so far are kept in a numbered tally of the frontier. */
export interface Share {
  readonly tally: number;
  readonly lines: number;
  /** How many of the quota's edges come later. */
  readonly later: number;
}

/** An edge that leaves a vertex for the part of the board that is still to be swept. */
export interface Exit {
  readonly mark: number;
  readonly shares: readonly Share[];
}

export interface Stop {
  /** The vertex's place along the frontier. */
  readonly place: number;
  readonly label: number;
  readonly isTerminal: boolean;
  readonly isHole: boolean;
  /** To the next vertex along the frontier, and to the next row. */
  readonly along: Exit;
  readonly onward: Exit;
}

/** The vertices in the order that keeps the frontier shortest, with all that matters at each. */
export interface Itinerary {
  readonly places: number;
  readonly tallies: number;
  readonly stops: readonly Stop[];
}

/** Gives each quota a tally for as long as it has undecided edges. Undefined if the given marks break one. */
function shareOut(
  quotas: readonly Quota[],
  given: Marks,
  turnOf: Int32Array,
): { shares: Map<number, Share[]>; tallies: number } | undefined {
  const open = quotas.map(({ edges, lines }) => ({
    edges: edges
      .filter((edge) => given[edge] === UNKNOWN)
      .toSorted((first, second) => turnOf[first] - turnOf[second]),
    lines: lines - edges.filter((edge) => given[edge] === LINE).length,
  }));
  if (open.some(({ edges, lines }) => lines < 0 || lines > edges.length)) return undefined;
  const shares = new Map<number, Share[]>();
  const busyUntil: number[] = [];
  for (const { edges, lines } of open
    .filter((quota) => quota.edges.length > 0)
    .toSorted((first, second) => turnOf[first.edges[0]] - turnOf[second.edges[0]])) {
    const free = busyUntil.findIndex((turn) => turn < turnOf[edges[0]]);
    const tally = free < 0 ? busyUntil.length : free;
    busyUntil[tally] = turnOf[edges[edges.length - 1]];
    edges.forEach((edge, index) => {
      const share = { tally, lines, later: edges.length - 1 - index };
      shares.set(edge, [...(shares.get(edge) ?? []), share]);
    });
  }
  return { shares, tallies: busyUntil.length };
}

const BORDER: Exit = { mark: CROSS, shares: [] };

/** `given` must have a cross on each wall. Undefined if it plainly leaves no solution. */
export function itineraryOf(
  board: Board,
  logic: Logic,
  counting: Counting,
  given: Marks,
): Itinerary | undefined {
  const { columns, rows, vertexCount, edgeCount, edges } = board.lattice;
  const byRows = columns <= rows;
  const places = byRows ? columns : rows;
  const [along, onward] = byRows ? [RIGHT, DOWN] : [DOWN, RIGHT];
  const vertices: number[] = [];
  const turnOf = new Int32Array(edgeCount);
  for (let turn = 0; turn < vertexCount; turn++) {
    const vertex = byRows ? turn : (turn % rows) * columns + Math.floor(turn / rows);
    vertices.push(vertex);
    if (edges[vertex * 4 + along] !== NONE) turnOf[edges[vertex * 4 + along]] = turn * 2;
    if (edges[vertex * 4 + onward] !== NONE) turnOf[edges[vertex * 4 + onward]] = turn * 2 + 1;
  }
  const shared = shareOut(counting.quotas?.(board) ?? [], given, turnOf);
  if (!shared) return undefined;

  const labels = new Int32Array(vertexCount);
  logic.labels(board, labels);
  const terminals = new Set(logic.terminals(board));
  const exitBy = (edge: number): Exit =>
    edge === NONE ? BORDER : { mark: given[edge], shares: shared.shares.get(edge) ?? [] };
  const stops = vertices.map((vertex, turn) => ({
    place: turn % places,
    label: labels[vertex],
    isTerminal: terminals.has(vertex),
    isHole: board.lattice.isHole(vertex),
    along: exitBy(edges[vertex * 4 + along]),
    onward: exitBy(edges[vertex * 4 + onward]),
  }));
  return { places, tallies: shared.tallies, stops };
}
