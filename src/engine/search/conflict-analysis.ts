import { NONE } from '../../grid/graph.ts';
import { IntList } from '../int-list.ts';
import type { Assignment } from './assignment.ts';
import { HEADER } from './clause-store.ts';
import { not, variableOf } from './literals.ts';
import type { VariableOrder } from './variable-order.ts';

const UNSEEN = 0;
const IMPLIED = 1;
const NOT_IMPLIED = 2;
const DEEPEST_MINIMISING = 30;

/** Turns a conflict into a clause with a single literal of the latest decision level. */
export class ConflictAnalysis {
  readonly learned = new IntList();
  private readonly assignment: Assignment;
  private readonly order: VariableOrder;
  private readonly seen: Uint8Array;
  private readonly touched = new IntList();
  private readonly levelStamp: Int32Array;
  private stamp = 0;

  constructor(assignment: Assignment, order: VariableOrder) {
    this.assignment = assignment;
    this.order = order;
    this.seen = new Uint8Array(assignment.levelOf.length);
    this.levelStamp = new Int32Array(assignment.trail.length + 1);
  }

  /** Fills `learned`. The conflict must hold a literal of the current level. */
  analyse(conflict: number): void {
    const { trail, reason } = this.assignment;
    const { learned, seen, touched } = this;
    learned.clear();
    let index = this.assignment.length;
    for (
      let pending = this.absorb(conflict);
      ;
      pending += this.absorb(reason[variableOf(trail[index])])
    ) {
      do index--;
      while (seen[variableOf(trail[index])] === UNSEEN);
      if (--pending === 0) break;
    }
    let kept = 0;
    for (let at = 0; at < learned.length; at++) {
      const literal = learned.items[at];
      if (!this.isRedundant(variableOf(literal), 0)) learned.items[kept++] = literal;
    }
    learned.length = kept;
    learned.push(not(trail[index]));
    for (let at = 0; at < touched.length; at++) seen[touched.items[at]] = UNSEEN;
    touched.clear();
  }

  /** How many decision levels the literals span: the fewer, the more useful the clause. */
  glue(literals: IntList): number {
    let levels = 0;
    this.stamp++;
    for (let at = 0; at < literals.length; at++) {
      const level = this.assignment.levelOf[variableOf(literals.items[at])];
      if (this.levelStamp[level] !== this.stamp) levels++;
      this.levelStamp[level] = this.stamp;
    }
    return levels;
  }

  /** Takes in a clause's new literals, and returns how many belong to the current level. */
  private absorb(reason: number): number {
    const clause = this.assignment.clauseOf(reason);
    const { clauses, levelOf, level } = this.assignment;
    const { arena } = clauses;
    let current = 0;
    for (let at = clause + HEADER, end = at + arena[clause]; at < end; at++) {
      const variable = variableOf(arena[at]);
      if (this.seen[variable] !== UNSEEN || levelOf[variable] === 0) continue;
      this.note(variable, IMPLIED);
      this.order.bump(variable);
      if (levelOf[variable] === level) current++;
      else this.learned.push(arena[at]);
    }
    this.assignment.work += arena[clause] >> 2;
    return current;
  }

  /** Whether the other literals of the learned clause already force this variable. */
  private isRedundant(variable: number, depth: number): boolean {
    const { clauses, levelOf, reason } = this.assignment;
    const { arena } = clauses;
    if (reason[variable] === NONE || depth > DEEPEST_MINIMISING) return false;
    const clause = this.assignment.clauseOf(reason[variable]);
    for (let at = clause + HEADER, end = at + arena[clause]; at < end; at++) {
      const cause = variableOf(arena[at]);
      if (cause === variable || levelOf[cause] === 0) continue;
      if (this.seen[cause] === UNSEEN) {
        this.note(cause, this.isRedundant(cause, depth + 1) ? IMPLIED : NOT_IMPLIED);
        // The deeper call may have overwritten a clause made from a count.
        this.assignment.clauseOf(reason[variable]);
      }
      if (this.seen[cause] === NOT_IMPLIED) return false;
    }
    return true;
  }

  private note(variable: number, state: number): void {
    this.seen[variable] = state;
    this.touched.push(variable);
  }
}
