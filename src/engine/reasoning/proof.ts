import type { Board } from '../../core/board.ts';
import { NONE } from '../../core/lattice.ts';
import { CROSS, LINE, UNKNOWN } from '../../core/marks.ts';
import { Marking } from '../marking.ts';
import { AREA, CLUE, EDGE, FAILED, Ledger, SPOT, type Reason } from './ledger.ts';

/** Says whether a line may not go on an edge between two ends. If so, it has begun a step and cited why. */
export type Objection = (proof: Proof, edge: number) => boolean;

/** What a proof itself enforces of a genre, whatever techniques are in use. */
export interface LineRules {
  /** Writes, for each vertex that has one, the label that its fragment carries. */
  readonly labels: (board: Board, labels: Int32Array) => void;
  /** The vertices at which a line stops. */
  readonly terminals: (board: Board) => readonly number[];
  /** The contradiction of a vertex with too many lines. */
  readonly branch: Reason;
  /** The genre's own rules against joining two ends. They hold at every level. */
  readonly objection: Objection;
}

/** More lines than any board has, and still a small integer to the compiler. */
export const UNLIMITED = 1 << 29;

/**
 * A board with the marks deduced so far, and why. A technique calls `begin`, cites its evidence,
 * and then calls `conclude` or `contradict`. Once a proof is broken, nothing more is recorded.
 */
export class Proof extends Marking {
  board: Board;
  readonly ledger = new Ledger();
  /** For each vertex, the lines it can take in all. */
  readonly capacity: Int8Array;
  /** For each marked edge, its entry in the ledger; NONE if it was given. */
  readonly cause: Int32Array;
  /** For each label, a vertex that carries it. */
  readonly labelled: number[] = [];
  broken = false;
  /** The reason last begun; in a broken proof, the one that broke it. */
  latest: Reason | undefined;
  /** Whether the reasoner has been told that no path touches itself. */
  premise = false;
  /** While true, conclusions are recorded but not marked, so that a scan lists every step on offer. */
  surveying = false;
  /** Nothing goes into the ledger while this is false. */
  explaining = true;
  /** Lines past this many are left undrawn. */
  lineAllowance = UNLIMITED;
  /** Once `work` reaches this, no further what-if is tried. */
  workLimit = Infinity;
  private readonly rules: LineRules;

  constructor(board: Board, rules: LineRules) {
    super(board.lattice);
    this.board = board;
    this.rules = rules;
    this.capacity = new Int8Array(board.lattice.vertexCount);
    this.cause = new Int32Array(board.lattice.edgeCount);
    this.restart(board);
  }

  /** Starts afresh on a board of the same size. */
  restart(board: Board): void {
    const { lattice, fragments, unknown } = this;
    this.board = board;
    this.length = this.settled = 0;
    this.broken = false;
    this.ledger.truncate(0);
    this.marks.fill(UNKNOWN);
    fragments.reset();
    this.rules.labels(board, fragments.label);
    this.labelled.length = 0;
    for (let vertex = 0; vertex < lattice.vertexCount; vertex++) {
      if (fragments.label[vertex] > 0) this.labelled[fragments.label[vertex]] = vertex;
    }
    this.capacity.fill(2);
    for (const vertex of this.rules.terminals(board)) this.capacity[vertex] = 1;
    this.wanted.set(this.capacity);
    unknown.set(lattice.degrees);
    for (const wall of board.walls) this.give(wall, CROSS);
  }

  /** Marks an unknown edge that needs no reason. */
  give(edge: number, mark: number): void {
    if (!this.broken && this.marks[edge] === UNKNOWN) this.place(edge, mark, NONE);
  }

  begin(reason: Reason): void {
    if (this.broken) return;
    this.latest = reason;
    if (this.explaining) this.ledger.open(reason);
  }

  /** An edge that has no mark says nothing, and is left out. */
  cite(edge: number): void {
    if (this.explaining && edge !== NONE && this.marks[edge] !== UNKNOWN)
      this.ledger.add(EDGE, edge);
  }

  citeClue(cell: number): void {
    if (this.explaining) this.ledger.add(CLUE, cell);
  }

  citeAround(vertex: number, mark: number): void {
    if (!this.explaining) return;
    for (let at = vertex * 4; at < vertex * 4 + 4; at++) {
      if (this.markOf(this.lattice.edges[at]) === mark) this.cite(this.lattice.edges[at]);
    }
  }

  /** The line of a fragment that leaves a vertex, other than `behind`; NONE at the far end. */
  lineOn(vertex: number, behind: number): number {
    for (let at = vertex * 4; at < vertex * 4 + 4; at++) {
      const edge = this.lattice.edges[at];
      if (edge !== behind && this.markOf(edge) === LINE && this.joinedEnd[edge] !== NONE)
        return edge;
    }
    return NONE;
  }

  citeFragment(end: number): void {
    if (!this.explaining) return;
    for (
      let vertex = end, edge = this.lineOn(end, NONE);
      edge !== NONE;
      edge = this.lineOn(vertex, edge)
    ) {
      this.cite(edge);
      vertex = this.lattice.otherEnd(edge, vertex);
    }
  }

  pointAt(vertex: number): void {
    if (this.explaining) this.ledger.add(SPOT, vertex);
  }

  shade(cell: number): void {
    if (this.explaining) this.ledger.add(AREA, cell);
  }

  conclude(edge: number, mark: number): void {
    const present = this.markOf(edge);
    if (this.broken || present === mark) return;
    if (present !== UNKNOWN) {
      this.cite(edge);
      this.contradict();
    } else if (mark === CROSS || this.lineAllowance === UNLIMITED || this.lineAllowance-- > 0) {
      const entry = this.explaining ? this.ledger.keep(mark, edge) : NONE;
      if (!this.surveying) this.place(edge, mark, entry);
    }
  }

  concludeAround(vertex: number, mark: number): void {
    for (let at = vertex * 4; at < vertex * 4 + 4; at++) {
      if (this.markOf(this.lattice.edges[at]) === UNKNOWN)
        this.conclude(this.lattice.edges[at], mark);
    }
  }

  contradict(): void {
    if (this.broken) return;
    if (this.explaining) this.ledger.keep(FAILED, 0);
    this.broken = true;
  }

  /** Returns to an unbroken state with `length` marks and `entries` steps. */
  undoTo(length: number, entries: number): void {
    this.rewind(length);
    this.ledger.truncate(entries);
    this.broken = false;
  }

  private place(edge: number, mark: number, entry: number): void {
    const from = this.lattice.from[edge];
    const to = this.lattice.to[edge];
    const refused =
      mark === LINE &&
      (this.overfills(from) || this.overfills(to) || this.rules.objection(this, edge));
    this.record(edge, mark);
    this.cause[edge] = entry;
    this.work++;
    if (refused) {
      this.joinedEnd[edge] = NONE;
      this.cite(edge);
      this.contradict();
    } else if (mark === LINE) this.join(edge);
  }

  private overfills(vertex: number): boolean {
    if (this.wanted[vertex] > 0) return false;
    this.begin(this.rules.branch);
    this.pointAt(vertex);
    this.citeAround(vertex, LINE);
    return true;
  }
}
