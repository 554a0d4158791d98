import { MOST_SIDES } from '../../grid/layout.ts';
import { withRoom, type IntList } from '../int-list.ts';

/** A clause lies in the arena as its length, its glue, and then its literals. */
export const HEADER = 2;

/** The glue of a clause that must never be forgotten. */
export const PERMANENT = 0;

/** Learned clauses that span so few decision levels are worth keeping for good. */
const GLUE_ALWAYS_KEPT = 3;
const FIRST_WATCH_ROOM = 8;

/** The arena starts with room for one clause that is not watched, for explaining a count or a limit. */
const FIRST_CLAUSE = HEADER + MOST_SIDES;

/**
 * Clauses and their watch lists, in two flat arrays. A clause is named by its offset in the arena,
 * and is watched by its first two literals. A watch is a pair: the clause, and another of its
 * literals whose truth saves a visit.
 */
export class ClauseStore {
  arena: Int32Array;
  watches: Int32Array;
  readonly watchStart: Int32Array;
  readonly watchEnd: Int32Array;
  /** How many clauses may be forgotten. */
  learned = 0;
  private readonly watchLimit: Int32Array;
  private arenaEnd = FIRST_CLAUSE;
  private watchesEnd = 0;

  constructor(variableCount: number) {
    const literalCount = variableCount * 2;
    this.arena = new Int32Array(FIRST_CLAUSE + literalCount * 2);
    this.watches = new Int32Array(literalCount * 2);
    this.watchStart = new Int32Array(literalCount);
    this.watchEnd = new Int32Array(literalCount);
    this.watchLimit = new Int32Array(literalCount);
  }

  /** Stores a clause of two or more literals. */
  add(literals: IntList, glue: number): number {
    const clause = this.arenaEnd;
    const { items, length } = literals;
    this.arenaEnd += HEADER + length;
    const arena = (this.arena = withRoom(this.arena, this.arenaEnd));
    arena[clause] = length;
    arena[clause + 1] = glue;
    for (let index = 0; index < length; index++) arena[clause + HEADER + index] = items[index];
    this.attach(clause);
    return clause;
  }

  /** May replace `watches` with a longer array. */
  watch(literal: number, clause: number, blocker: number): void {
    if (this.watchEnd[literal] === this.watchLimit[literal]) this.relocate(literal);
    const at = this.watchEnd[literal];
    this.watches[at] = clause;
    this.watches[at + 1] = blocker;
    this.watchEnd[literal] = at + 2;
  }

  /** Forgets the looser half of the learned clauses. The rest move, so none may be in use as a reason. */
  forgetHalf(): void {
    const { arena } = this;
    const end = this.arenaEnd;
    const cutoff = Math.max(GLUE_ALWAYS_KEPT + 1, this.medianGlue());
    this.watchEnd.set(this.watchStart);
    this.arenaEnd = FIRST_CLAUSE;
    this.learned = 0;
    for (let clause = FIRST_CLAUSE, next = 0; clause < end; clause = next) {
      next = clause + HEADER + arena[clause];
      if (arena[clause + 1] >= cutoff) continue;
      arena.copyWithin(this.arenaEnd, clause, next);
      this.attach(this.arenaEnd);
      this.arenaEnd += next - clause;
    }
  }

  private medianGlue(): number {
    const { arena } = this;
    const glues = new Int32Array(this.learned);
    for (
      let clause = FIRST_CLAUSE, count = 0;
      clause < this.arenaEnd;
      clause += HEADER + arena[clause]
    ) {
      if (arena[clause + 1] !== PERMANENT) glues[count++] = arena[clause + 1];
    }
    return glues.toSorted()[this.learned >> 1];
  }

  private attach(clause: number): void {
    const first = this.arena[clause + HEADER];
    const second = this.arena[clause + HEADER + 1];
    this.watch(first, clause, second);
    this.watch(second, clause, first);
    if (this.arena[clause + 1] !== PERMANENT) this.learned++;
  }

  private relocate(literal: number): void {
    const start = this.watchStart[literal];
    const length = this.watchEnd[literal] - start;
    const target = this.watchesEnd;
    this.watchesEnd += Math.max(FIRST_WATCH_ROOM, length * 2);
    const watches = (this.watches = withRoom(this.watches, this.watchesEnd));
    for (let index = 0; index < length; index++) watches[target + index] = watches[start + index];
    this.watchStart[literal] = target;
    this.watchEnd[literal] = target + length;
    this.watchLimit[literal] = this.watchesEnd;
  }
}
