import { Budget } from '../core/budget.ts';
import { LEVELS } from '../core/genre.ts';
import { emptyMarks, mistakes, withoutMistakes, type Marks } from '../core/marks.ts';
import type { Hint } from '../core/step.ts';
import type { Engine, HintRequest } from '../engine/engine.ts';
import { crossOut, proofAt, survey } from '../engine/reasoning/hint.ts';
import type { Logic } from '../engine/reasoning/logic.ts';
import { whyWrong } from './judge.ts';
import { recordedMoments, withMoves, type Moment, type Solve } from './moments.ts';
import { requestAt } from './open-steps.ts';

/** On their way to the page, the hints take another form. */
export interface ReviewedMoment<Form = Hint> {
  readonly moment: Moment;
  /** The marks that were on the board, less any that the solution does not have. */
  readonly marks: Marks;
  readonly marksLeftOut: number;
  /** The simplest step that was open. Undefined where reasoning had run out. */
  readonly step: Form | undefined;
  /** For a mistake. */
  readonly whyWrong?: Form | undefined;
}

const MOST_MOMENTS = 3;
/** The search for the hardest position looks at no more than so many edges in all, which is every move of a 15×15. */
const MOST_EDGES_SURVEYED = 400_000;

function requestFor(engine: Engine, solve: Solve, marks: Marks): HintRequest {
  const request = requestAt(engine, { ...solve, marks });
  return { ...request, premise: request.premise && solve.isUnique };
}

/** 0 if routine counting gives a line, then one more for each level, and last if only a what-if is left. */
function hardnessOf(request: HintRequest, logic: Logic): number {
  const proof = proofAt(request, logic);
  crossOut(proof, logic);
  const tiers = [logic.routine, ...LEVELS.map((level) => logic.levels[level].techniques ?? [])];
  const tier = tiers.findIndex((techniques) => survey(proof, techniques).length > 0);
  return tier < 0 ? tiers.length : tier;
}

/** The first position in which the simplest open step was as hard as it ever got. Undefined if counting always did. */
function hardestPosition(engine: Engine, solve: Solve): Moment | undefined {
  const { board, solution, moves } = solve;
  if (!solve.isUnique || moves.length * solution.length > MOST_EDGES_SURVEYED) return undefined;
  let [marks, hardest] = [emptyMarks(board.lattice), 0];
  let found: Moment | undefined;
  for (const [after, move] of moves.entries()) {
    const hardness = hardnessOf(
      requestFor(engine, solve, withoutMistakes(marks, solution)),
      engine.logic,
    );
    if (hardness > hardest) [hardest, found] = [hardness, { kind: 'hardest', after }];
    marks = withMoves(marks, [move]);
  }
  return found;
}

function explain(engine: Engine, solve: Solve, moment: Moment): ReviewedMoment {
  const { board, solution, moves } = solve;
  const shown = withMoves(emptyMarks(board.lattice), moves.slice(0, moment.after));
  const marks = withoutMistakes(shown, solution);
  const [[lastEdge] = [0]] =
    moves.findLast(({ changes }, index) => index < moment.after && changes.length > 0)?.changes ??
    [];
  const near = board.lattice.from[moment.kind === 'mistake' ? moment.made.edge : lastEdge];
  return {
    moment,
    marks,
    marksLeftOut: mistakes(shown, solution).length,
    step: engine.hint({ ...requestFor(engine, solve, marks), near, budget: new Budget() }),
    ...(moment.kind === 'mistake' && {
      whyWrong: whyWrong(engine, { board, solution, marks }, moment.made),
    }),
  };
}

/** The few moments of a solve that mattered most, in the order in which they came. */
export function review(engine: Engine, solve: Solve): ReviewedMoment[] {
  const moments = recordedMoments(solve);
  const hardest = moments.length < MOST_MOMENTS ? hardestPosition(engine, solve) : undefined;
  if (hardest && moments.every(({ after }) => after !== hardest.after)) moments.push(hardest);
  return moments
    .slice(0, MOST_MOMENTS)
    .toSorted(
      (one, other) =>
        one.after - other.after || Number(other.kind === 'stall') - Number(one.kind === 'stall'),
    )
    .map((moment) => explain(engine, solve, moment));
}
