import type { Board } from '../../core/board.ts';
import { LEVELS, type Level } from '../../core/genre.ts';
import type { Reason } from './ledger.ts';
import type { Proof } from './proof.ts';

/** A named way to deduce. It keeps no state of its own, so undoing a proof undoes everything. */
export interface Technique {
  /** Looks over the whole board. */
  readonly scan: (proof: Proof) => void;
  /** Looks only at one cell's clue. */
  readonly atCell?: (proof: Proof, cell: number) => void;
  /** Looks only around an edge that was just marked. */
  readonly react?: (proof: Proof, edge: number) => void;
}

/** Says whether a line may not go on an edge between two ends. If so, it has begun a step and cited why. */
export type Objection = (proof: Proof, edge: number) => boolean;

/** Suppose a mark, follow the given techniques, and reach a contradiction in at most `longest` steps. */
export interface WhatIf {
  readonly using: readonly Technique[];
  readonly longest: number;
}

/** What a level allows, simplest first. */
export interface Toolkit {
  readonly techniques: readonly Technique[];
  readonly whatIfs: readonly WhatIf[];
}

/** All that the reasoner knows of a genre. */
export interface Logic {
  /** Writes, for each vertex that has one, the label that its fragment carries. */
  readonly labels: (board: Board, labels: Int32Array) => void;
  /** The vertices at which a line stops. */
  readonly terminals: (board: Board) => readonly number[];
  /** The contradiction of a vertex with too many lines. */
  readonly branch: Reason;
  /** The genre's own rules against joining two ends. They hold at every level. */
  readonly objection: Objection;
  /** The bookkeeping that a hint batches, where a player would not stop to think. */
  readonly routine: readonly Technique[];
  /** What each level adds to the one below. */
  readonly levels: Readonly<Record<Level, Partial<Toolkit>>>;
}

export function toolkitOf(logic: Logic, level: Level): Toolkit {
  const added = LEVELS.slice(0, LEVELS.indexOf(level) + 1).map((each) => logic.levels[each]);
  const whatIfs = added.flatMap((each) => each.whatIfs ?? []);
  return {
    techniques: added.flatMap((each) => each.techniques ?? []),
    // A longer cap on the same techniques finds all that a shorter one does.
    whatIfs: whatIfs.filter(
      (whatIf) => whatIf === whatIfs.findLast((other) => other.using === whatIf.using),
    ),
  };
}
