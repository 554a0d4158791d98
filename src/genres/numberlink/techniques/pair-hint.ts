import { Budget } from '../../../core/budget.ts';
import { LINE } from '../../../core/marks.ts';
import { conclusionsOf, type Hint, type Step } from '../../../core/step.ts';
import type { HintRequest } from '../../../engine/engine.ts';
import { hintOf, proofAt, reasonUntil, stepsBehind } from '../../../engine/reasoning/hint.ts';
import { isRoutine } from '../../../engine/reasoning/logic.ts';
import type { Proof } from '../../../engine/reasoning/proof.ts';
import { logic } from './logic.ts';

/** Planning may take about half a second. A pair that is further off than that is no goal yet. */
const PLANNING_BUDGET = 3_000_000;
const MOST_PAIRS_COMPARED = 16;
/** What one hint may hold. */
const MOST_LINES = 12;
const MOST_KEYS = 4;
/** In routine steps: what a step costs the player if it needs a sentence of its own. */
const COST_OF_KEY = 5;

/** All the steps that one pair's path still needs, in order. */
interface Plan {
  readonly number: number;
  readonly path: readonly number[];
  readonly steps: readonly Step[];
}

function costOf({ steps }: Plan): number {
  return steps.reduce(
    (sum, step) =>
      sum + (isRoutine(logic, step) ? step.lines.length : COST_OF_KEY + (step.chain?.length ?? 0)),
    0,
  );
}

/** One number's cell for each pair that is joined. */
function joinedPairs({ labelled, firstLabelled, fragments }: Proof): number[] {
  return labelled.filter((cell, label) => fragments.mate[cell] === firstLabelled[label]);
}

/** Reasons until some pair is joined, and plans for the one that needs the least. */
function cheapestPlan(request: HintRequest): Plan | undefined {
  const { board, near, budget = new Budget() } = request;
  const proof = proofAt(request, logic);
  const before = new Set(joinedPairs(proof));
  const joinsAnother = (): boolean => joinedPairs(proof).length > before.size;
  const share = budget.share(Math.min(PLANNING_BUDGET, budget.left / 2));
  if (!proof.within(share, () => reasonUntil(proof, logic, joinsAnother, near))) return undefined;

  const steps = proof.ledger.stepsFrom(board, 0);
  const distance = (cell: number): number => board.graph.distance(cell, Math.max(near, 0));
  const plans = joinedPairs(proof)
    .filter((cell) => !before.has(cell))
    .toSorted((first, second) => distance(first) - distance(second))
    .slice(0, MOST_PAIRS_COMPARED)
    .map((cell) => {
      const path = proof.fragmentFrom(cell);
      const goals = path.flatMap((edge) => steps[proof.cause[edge]] ?? []);
      return { number: board.clues[cell], path, steps: stepsBehind(goals, steps) };
    });
  return plans.reduce((best, plan) => (costOf(plan) < costOf(best) ? plan : best));
}

/** The steps of a plan that need only counting, and whatever reason `key` gives. */
function firstSteps({ steps }: Plan, key?: Step): Step[] {
  // Marks that follow from a supposition would be mistaken for part of it.
  if (key?.chain) return stepsBehind([key], steps);
  const missing = new Set<number>();
  let [lines, keys] = [0, 0];
  return steps.filter((step) => {
    const isLikeKey = step.text === key?.text && keys < (step.tried.length > 0 ? 1 : MOST_KEYS);
    const isTaken =
      lines < MOST_LINES &&
      (isRoutine(logic, step) || isLikeKey) &&
      !step.evidence.edges.some((edge) => missing.has(edge));
    if (!isTaken) for (const edge of conclusionsOf(step)) missing.add(edge);
    else [lines, keys] = [lines + step.lines.length, keys + Number(isLikeKey)];
    return isTaken;
  });
}

/** The next part of the shortest way to join another pair; undefined if none is within reach. */
export function hintTowardsPair(request: HintRequest): Hint | undefined {
  const plan = cheapestPlan(request);
  if (!plan) return undefined;
  const byCounting = firstSteps(plan).find(({ lines }) => lines.length > 0);
  const key = byCounting ? undefined : plan.steps.find((step) => !isRoutine(logic, step));
  const taken = firstSteps(plan, key);
  const keys = byCounting ? [byCounting] : taken.filter((step) => !isRoutine(logic, step));
  const steps = stepsBehind([...keys, ...taken.filter(({ lines }) => lines.length > 0)], taken);

  const likewise = keys.length > 1 ? ' The same goes for each marked place.' : '';
  const hint = hintOf(request.board, keys[0].text + likewise, keys, steps);
  const joins = plan.path.every(
    (edge) => request.marks[edge] === LINE || hint.lines.includes(edge),
  );
  return {
    ...hint,
    text: `${joins ? 'To join' : 'Towards joining'} the ${plan.number}s. ${hint.text}`,
  };
}
