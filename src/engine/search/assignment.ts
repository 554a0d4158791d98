import { NONE } from '../../core/lattice.ts';
import { ClauseStore, HEADER } from './clause-store.ts';
import { not, variableOf } from './literals.ts';

export const OPEN = 0;
export const TRUE = 1;
export const FALSE = -1;

/** The literals made true so far, in order, each with the clause that forced it. */
export class Assignment {
  readonly clauses: ClauseStore;
  /** OPEN, TRUE or FALSE for each literal. */
  readonly value: Int8Array;
  readonly trail: Int32Array;
  length = 0;
  /** For each variable: how many decisions stood when it was set, and the clause that set it. */
  readonly levelOf: Int32Array;
  readonly reason: Int32Array;
  /** Where on the trail each decision lies. */
  readonly decisions: Int32Array;
  level = 0;
  /** How much of the trail has been propagated. */
  propagated = 0;
  /** Literals propagated and clauses read, for the budget. */
  work = 0;

  constructor(variableCount: number) {
    this.clauses = new ClauseStore(variableCount);
    this.value = new Int8Array(variableCount * 2);
    this.trail = new Int32Array(variableCount);
    this.levelOf = new Int32Array(variableCount);
    this.reason = new Int32Array(variableCount);
    this.decisions = new Int32Array(variableCount);
  }

  set(literal: number, reason: number): void {
    this.value[literal] = TRUE;
    this.value[not(literal)] = FALSE;
    this.levelOf[variableOf(literal)] = this.level;
    this.reason[variableOf(literal)] = reason;
    this.trail[this.length++] = literal;
  }

  decide(literal: number): void {
    this.decisions[this.level++] = this.length;
    this.set(literal, NONE);
  }

  /** Sets every literal that a clause forces. Returns a clause that has become false, or NONE. */
  propagate(): number {
    while (this.propagated < this.length) {
      const conflict = this.visitWatches(not(this.trail[this.propagated++]));
      if (conflict !== NONE) return conflict;
    }
    return NONE;
  }

  /** Each clause that watched a literal now false finds another, or forces its last. */
  private visitWatches(falsified: number): number {
    const { clauses, value } = this;
    const { arena } = clauses;
    let { watches } = clauses;
    const end = clauses.watchEnd[falsified];
    let kept = clauses.watchStart[falsified];
    let conflict = NONE;
    let work = 1;
    for (let at = kept; at < end; at += 2) {
      const clause = watches[at];
      let blocker = watches[at + 1];
      if (value[blocker] !== TRUE && conflict === NONE) {
        work++;
        const first = clause + HEADER;
        blocker = arena[first] ^ arena[first + 1] ^ falsified;
        if (value[blocker] !== TRUE) {
          const stop = first + arena[clause];
          let other = first + 2;
          while (other < stop && value[arena[other]] === FALSE) other++;
          arena[first] = blocker;
          if (other < stop) {
            arena[first + 1] = arena[other];
            arena[other] = falsified;
            clauses.watch(arena[first + 1], clause, blocker);
            watches = clauses.watches;
            continue;
          }
          arena[first + 1] = falsified;
          if (value[blocker] === FALSE) conflict = clause;
          else this.set(blocker, clause);
        }
      }
      watches[kept++] = clause;
      watches[kept++] = blocker;
    }
    clauses.watchEnd[falsified] = kept;
    this.work += work;
    return conflict;
  }
}
