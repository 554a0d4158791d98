import type { Board } from '../../core/board.ts';
import { Budget } from '../../core/budget.ts';
import { isSolved, LEVELS, type Level } from '../../core/genre.ts';
import { CROSS, LINE, UNKNOWN, type Marks } from '../../core/marks.ts';
import { toolkitOf, type Logic, type Toolkit } from './logic.ts';
import { Proof } from './proof.ts';
import { propagate, settle } from './settle.ts';
import { refutationLength, takeShortestWhatIf } from './what-if.ts';

/** Far more than any puzzle that is made here needs, and about a minute of work. */
const GRADING_BUDGET = 400_000_000;

/** Whether reasoning has drawn a whole solution. A loose end rules that out more cheaply than the rule check. */
export function isFinished(proof: Proof): boolean {
  return !proof.broken && !proof.wanted.includes(1) && isSolved(proof.board, proof.marks);
}

/** Reasons as far as a toolkit goes: named techniques first, and then the shortest what-if. */
export function reason(proof: Proof, { techniques, whatIfs }: Toolkit, budget: Budget): void {
  do {
    settle(proof, techniques);
    budget.spend(proof.work);
    proof.work = 0;
  } while (
    !proof.broken &&
    !budget.exhausted &&
    !isFinished(proof) &&
    whatIfs.some((whatIf) => takeShortestWhatIf(proof, whatIf, proof.marks.keys()))
  );
}

export interface Grading {
  /** The lowest level that finishes the puzzle from the bare board, if any does. */
  readonly level: Level | undefined;
  /** The reasoning at that level, or as far as the highest level got. */
  readonly proof: Proof;
}

/** This defines the levels: generators and explanations both go by it. */
export function grade(
  board: Board,
  logic: Logic,
  premise: boolean,
  highest: Level = 'expert',
): Grading {
  const budget = new Budget(GRADING_BUDGET);
  const proof = new Proof(board, logic);
  proof.premise = premise;
  for (const level of LEVELS) {
    proof.restart(board);
    reason(proof, toolkitOf(logic, level), budget);
    if (isFinished(proof)) return { level, proof };
    if (proof.broken || level === highest) break;
  }
  return { level: undefined, proof };
}

/**
 * A generator's quick forecast of whether a toolkit finishes a board whose solution it knows. It
 * supposes only wrong marks, and takes each what-if as it comes. Every step is still a proof, so
 * true means that the solution is the only one; but only `grade` gives the level.
 */
export function likelyFinishes(
  proof: Proof,
  { techniques, whatIfs }: Toolkit,
  solution: Marks,
): boolean {
  const { marks } = proof;
  for (let stuck = false; !stuck;) {
    settle(proof, techniques);
    if (solution.every((mark, edge) => mark !== LINE || marks[edge] === LINE)) return true;
    const { length } = proof;
    stuck = !whatIfs.some((whatIf) => {
      for (let edge = 0; edge < marks.length; edge++) {
        if (marks[edge] !== UNKNOWN) continue;
        const isLine = solution[edge] === LINE;
        if (refutationLength(proof, edge, isLine ? CROSS : LINE, whatIf) === Infinity) continue;
        proof.give(edge, isLine ? LINE : CROSS);
        propagate(proof, techniques);
      }
      return proof.length > length;
    });
  }
  return false;
}
