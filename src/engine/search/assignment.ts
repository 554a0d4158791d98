import { NONE } from '../../grid/graph.ts';
import { ClauseStore, HEADER } from './clause-store.ts';
import { BECAUSE, CONFLICT, COUNT_SIZE, FORCED, tableOf } from './counts.ts';
import { no, not, variableOf, yes } from './literals.ts';

/** Chosen so that a count's state is the values of its literals, each shifted by its place. */
export const OPEN = 0;
export const TRUE = 0x01;
const FALSE = 0x10;

/** A count is stored as its four literals and then its table. */
const COUNT_RECORD = COUNT_SIZE + 1;

/** In a reason, this stands for a limit, where a count has a bit for each of its literals. */
const LIMIT = 1 << COUNT_SIZE;
const REASON_SHIFT = COUNT_SIZE + 1;

/** At most so many of some literals are true. It serves where there are too many for a count. */
interface Limit {
  readonly literals: readonly number[];
  readonly most: number;
}

/** How much room a search needs for its counts. */
export interface CountSpace {
  readonly counts: number;
  readonly perVariable: number;
}

/**
 * The literals made true so far, in order, each with its reason. A reason is a clause's place in
 * the arena; or NONE for a decision; or, below that, a limit, or a count and which of its literals mattered.
 */
export class Assignment {
  readonly clauses: ClauseStore;
  /** OPEN, TRUE or FALSE for each literal. */
  readonly value: Uint8Array;
  readonly trail: Int32Array;
  length = 0;
  /** For each variable: how many decisions stood when it was set, and why it was. */
  readonly levelOf: Int32Array;
  readonly reason: Int32Array;
  /** Where on the trail each decision lies. */
  readonly decisions: Int32Array;
  level = 0;
  /** How much of the trail has been propagated. */
  propagated = 0;
  /** Literals propagated and clauses read, for the budget. */
  work = 0;
  /** A literal that is always false, to pad a count with. */
  private readonly never: number;
  private readonly counts: Int32Array;
  private countsEnd = 0;
  /** For each variable, the counts that it is in, and how many. */
  private readonly countsOf: Int32Array;
  private readonly countTotal: Uint8Array;

  private readonly stride: number;
  private readonly limits: Limit[] = [];
  /** For each literal, the limits that it is in. Most boards have none at all. */
  private limitsOf: (number[] | undefined)[] | undefined;

  constructor(variableCount: number, { counts, perVariable }: CountSpace) {
    this.stride = perVariable;
    this.clauses = new ClauseStore(variableCount);
    this.value = new Uint8Array(variableCount * 2 + 2);
    this.trail = new Int32Array(variableCount);
    this.levelOf = new Int32Array(variableCount + 1);
    this.reason = new Int32Array(variableCount);
    this.decisions = new Int32Array(variableCount);
    this.counts = new Int32Array(counts * COUNT_RECORD);
    this.countsOf = new Int32Array(variableCount * perVariable);
    this.countTotal = new Uint8Array(variableCount);
    this.never = yes(variableCount);
    this.value[this.never] = FALSE;
  }

  /** Adds a count of up to four literals; negative ones are left out. Returns a conflict, or NONE. */
  addCount(allowed: number, first: number, second: number, third: number, fourth: number): number {
    const count = this.countsEnd;
    this.countsEnd += COUNT_RECORD;
    this.enrol(count, 0, first);
    this.enrol(count, 1, second);
    this.enrol(count, 2, third);
    this.enrol(count, 3, fourth);
    this.counts[count + COUNT_SIZE] = tableOf(allowed);
    return this.visitCount(count);
  }

  /** Returns a conflict, or NONE. */
  addLimit(literals: readonly number[], most: number): number {
    const limit = this.limits.push({ literals, most }) - 1;
    const limitsOf = (this.limitsOf ??= Array<number[] | undefined>(this.value.length).fill(
      undefined,
    ));
    for (const literal of literals) (limitsOf[literal] ??= []).push(limit);
    return this.visitLimit(limit);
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

  /** The clause that a reason stands for. One made from a count or a limit lasts only until the next call. */
  clauseOf(reason: number): number {
    if (reason >= 0) return reason;
    const { arena } = this.clauses;
    const packed = -2 - reason;
    let length = 0;
    if (packed & LIMIT)
      for (const literal of this.limits[packed >> REASON_SHIFT].literals)
        if (this.value[literal] === TRUE) arena[HEADER + length++] = not(literal);
    for (let place = 0; place < COUNT_SIZE; place++) {
      if (((packed >> place) & 1) === 0) continue;
      const variable = variableOf(this.counts[(packed >> REASON_SHIFT) + place]);
      arena[HEADER + length++] = this.value[yes(variable)] === FALSE ? yes(variable) : no(variable);
    }
    arena[0] = length;
    return 0;
  }

  /** Sets every literal that is forced. Returns the reason for a conflict, or NONE. */
  propagate(): number {
    const { countsOf, countTotal, trail, stride, limitsOf } = this;
    const { watchStart, watchEnd } = this.clauses;
    while (this.propagated < this.length) {
      const falsified = not(trail[this.propagated++]);
      const first = variableOf(falsified) * stride;
      this.work++;
      for (let at = first, end = first + countTotal[variableOf(falsified)]; at < end; at++) {
        const conflict = this.visitCount(countsOf[at]);
        if (conflict !== NONE) return conflict;
      }
      const limits = limitsOf?.[not(falsified)];
      for (let at = 0; limits && at < limits.length; at++) {
        const conflict = this.visitLimit(limits[at]);
        if (conflict !== NONE) return conflict;
      }
      if (watchStart[falsified] === watchEnd[falsified]) continue;
      const conflict = this.visitWatches(falsified);
      if (conflict !== NONE) return conflict;
    }
    return NONE;
  }

  private enrol(count: number, place: number, literal: number): void {
    this.counts[count + place] = literal < 0 ? this.never : literal;
    if (literal < 0) return;
    const variable = variableOf(literal);
    this.countsOf[variable * this.stride + this.countTotal[variable]++] = count;
  }

  private visitCount(count: number): number {
    const { counts, value } = this;
    const state =
      value[counts[count]] |
      (value[counts[count + 1]] << 1) |
      (value[counts[count + 2]] << 2) |
      (value[counts[count + 3]] << 3);
    const entry = counts[count + COUNT_SIZE] + state;
    let forced = FORCED[entry];
    if (forced === 0) return NONE;
    const reason = -2 - ((count << REASON_SHIFT) | BECAUSE[entry]);
    if (forced === CONFLICT) return reason;
    do {
      const bit = 31 - Math.clz32(forced);
      this.set(counts[count + (bit & 3)] ^ (bit >> 2), reason);
      forced ^= 1 << bit;
    } while (forced !== 0);
    return NONE;
  }

  private visitLimit(limit: number): number {
    const { value } = this;
    const { literals, most } = this.limits[limit];
    let left = most;
    for (const literal of literals) left -= value[literal] & TRUE;
    this.work += literals.length >> 3;
    if (left > 0) return NONE;
    const reason = -2 - ((limit << REASON_SHIFT) | LIMIT);
    if (left < 0) return reason;
    for (const literal of literals) if (value[literal] === OPEN) this.set(not(literal), reason);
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
    let work = 0;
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
