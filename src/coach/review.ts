import { emptyMarks, mistakes, withoutMistakes, type Marks } from '../core/marks.ts';
import type { Hint } from '../core/step.ts';
import type { Engine } from '../engine/engine.ts';
import { nearestHint } from '../engine/reasoning/hint.ts';
import { lastEdgeOf } from '../game/history.ts';
import { hardestMove } from './hardest-move.ts';
import { whyWrong } from './judge.ts';
import { recordedMoments, withMoves, type Moment, type Solve } from './moments.ts';
import { requestAt } from './open-steps.ts';

/** On their way to the page, the hints take another form. */
export interface ReviewedMoment<Form = Hint> {
  readonly moment: Moment;
  /** The marks that were on the board, less any that the solution does not have. */
  readonly marks: Marks;
  readonly marksLeftOut: number;
  /** The simplest step that was open, or for the hardest move the step that made it so. Undefined where reasoning had run out. */
  readonly step: Form | undefined;
  /** For a mistake. */
  readonly whyWrong?: Form | undefined;
}

const MOST_MOMENTS = 3;

function simplestStep(engine: Engine, solve: Solve, marks: Marks, edge: number): Hint | undefined {
  const { premise, ...rest } = requestAt(engine, { ...solve, marks });
  const near = solve.board.lattice.from[edge];
  const request = { ...rest, near, premise: premise && solve.isUnique };
  // A line that takes its numbers in order is drawn from one end, so only a step there is of use to the player.
  return engine.genre.numbers === 'order'
    ? engine.hint(request)
    : nearestHint(request, engine.logic);
}

function explain(engine: Engine, solve: Solve, moment: Moment, key?: Hint): ReviewedMoment {
  const { board, solution, moves } = solve;
  const before = moves.slice(0, moment.after);
  const shown = withMoves(emptyMarks(board.lattice), before);
  const marks = withoutMistakes(shown, solution);
  const made = moment.kind === 'mistake' ? moment.made : undefined;
  return {
    moment,
    marks,
    marksLeftOut: mistakes(shown, solution).length,
    step: key ?? simplestStep(engine, solve, marks, made?.edge ?? lastEdgeOf(before) ?? 0),
    whyWrong: made && whyWrong(engine, { board, solution, marks }, made),
  };
}

/** The few moments of a solve that mattered most, in the order in which they came. */
export function review(engine: Engine, solve: Solve): ReviewedMoment[] {
  const moments = recordedMoments(solve)
    .slice(0, MOST_MOMENTS)
    .map((moment) => explain(engine, solve, moment));
  const hardest = moments.length < MOST_MOMENTS ? hardestMove(engine, solve) : undefined;
  if (hardest)
    moments.push(explain(engine, solve, { kind: 'hardest', after: hardest.after }, hardest.key));
  // A stall comes before whatever move ended it.
  const timeOf = ({ moment }: ReviewedMoment): number =>
    2 * moment.after - Number(moment.kind === 'stall');
  return moments.toSorted((one, other) => timeOf(one) - timeOf(other));
}
