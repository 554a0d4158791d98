import type { Board } from '../../core/board.ts';
import { conclusionsOf, type Step } from '../../core/step.ts';
import type { Logic } from './logic.ts';
import { Proof } from './proof.ts';

/** A finished solution, told so that it begins with the genre's opening. Later steps leave out the marks which that has made. */
export function withOpening(board: Board, logic: Logic, steps: readonly Step[]): readonly Step[] {
  if (!logic.opening) return steps;
  const proof = new Proof(board, logic);
  logic.opening.scan(proof);
  const opening = proof.ledger.stepsFrom(board, 0);
  const made = new Set(opening.flatMap(conclusionsOf));
  const isNew = (edge: number): boolean => !made.has(edge);
  const rest = steps
    .filter((step) => conclusionsOf(step).some(isNew))
    .map((step) => ({
      ...step,
      lines: step.lines.filter(isNew),
      crosses: step.crosses.filter(isNew),
    }));
  return [...opening, ...rest];
}
