import { Budget } from '../core/budget.ts';
import { isMistake, opposite, UNKNOWN } from '../core/marks.ts';
import { conclusionsOf, type Hint, type Step } from '../core/step.ts';
import { counted } from '../core/words.ts';
import type { Engine } from '../engine/engine.ts';
import { crossOut, hintOf, reasonUntil, stepsBehind, survey } from '../engine/reasoning/hint.ts';
import { isRoutine, toolkitOf, WHAT_IF, type Logic } from '../engine/reasoning/logic.ts';
import type { Proof } from '../engine/reasoning/proof.ts';
import type { Drill } from './drill.ts';
import { openSteps, proofOf, refutation, type CorrectPosition } from './open-steps.ts';

/** One mark that a player has made. */
export interface MadeMark {
  readonly edge: number;
  readonly mark: number;
}

/** On its way to the page, the hint takes another form. */
export interface Judgement<Form = Hint> extends MadeMark {
  /** `other` is a mark that is right, but that the drill's technique does not give. */
  readonly kind: 'found' | 'other' | 'wrong';
  /** Why the mark is right or wrong. For `other`, it is present only if one step says so. */
  readonly reason: Form | undefined;
}

function hintFor({ board }: CorrectPosition, step: Step): Hint {
  return hintOf(board, step.text, [step], [step]);
}

function decides(step: Step, edge: number): boolean {
  return conclusionsOf(step).includes(edge);
}

function simplestStepAt(proof: Proof, logic: Logic, edge: number): Step | undefined {
  return survey(proof, toolkitOf(logic, 'hard').techniques).find((step) => decides(step, edge));
}

/** All the reasoning that decides an edge, for a mark that no one step refutes. */
function longWayTo(proof: Proof, logic: Logic, edge: number): Hint | undefined {
  const { board, marks, lattice } = proof;
  if (!reasonUntil(proof, logic, () => marks[edge] !== UNKNOWN, lattice.from[edge])) return;
  const all = proof.ledger.stepsFrom(board, 0);
  const key = all[proof.cause[edge]];
  const steps = stepsBehind([key], all);
  const links = steps.filter((step) => step === key || !isRoutine(logic, step));
  const before = counted(steps.filter((step) => step !== key && !step.obvious).length, 'step');
  const text = `It takes ${before} to see, shown paler, and then this one. ${key.text}`;
  return { ...hintOf(board, text, [key], steps), text, ...(links.length > 1 && { links }) };
}

/** Why a mark that the solution does not have must fail. Undefined if reasoning cannot tell. */
export function whyWrong(
  engine: Engine,
  position: CorrectPosition,
  { edge, mark }: MadeMark,
): Hint | undefined {
  const { logic } = engine;
  const proof = proofOf(engine, position);
  return proof.within(new Budget(), () => {
    const before = crossOut(proof, logic);
    const step =
      before.find((each) => decides(each, edge)) ??
      simplestStepAt(proof, logic, edge) ??
      refutation(proof, edge, mark, toolkitOf(logic, 'expert').whatIfs);
    if (!step) return longWayTo(proof, logic, edge);
    const steps = stepsBehind([step], before.includes(step) ? before : [...before, step]);
    return hintOf(position.board, step.text, [step], steps);
  });
}

/** The step by which a technique gives a correct mark, if it does. */
function stepGiving(proof: Proof, logic: Logic, name: string, made: MadeMark): Step | undefined {
  const { edge, mark } = made;
  const { techniques, whatIfs } = toolkitOf(logic, 'expert');
  if (name === WHAT_IF) return refutation(proof, edge, opposite(mark), whatIfs);
  const listed = openSteps(proof, logic, name).find((step) => decides(step, edge));
  if (listed) return listed;
  // A scan passes over some steps, to save time. They show when the opposite mark is supposed.
  const using = techniques.filter(({ names, react }) => names.includes(name) && !react);
  const step = refutation(proof, edge, opposite(mark), [{ using, longest: 1 }]);
  return step?.chain?.at(-1)?.technique === name ? { ...step, technique: name } : undefined;
}

/** Judges the marks of one stroke. One that is wrong outweighs the rest, and then one that the technique gives. */
export function judge(engine: Engine, drill: Drill, made: readonly MadeMark[]): Judgement {
  const { logic } = engine;
  const wrong = made.find(({ edge, mark }) => isMistake(mark, drill.solution[edge]));
  if (wrong) return { ...wrong, kind: 'wrong', reason: whyWrong(engine, drill, wrong) };
  const proof = proofOf(engine, drill);
  for (const each of made) {
    const step = stepGiving(proof, logic, drill.technique, each);
    if (step) return { ...each, kind: 'found', reason: hintFor(drill, step) };
  }
  const step = simplestStepAt(proof, logic, made[0].edge);
  return { ...made[0], kind: 'other', reason: step && hintFor(drill, step) };
}

/** The step that a hint shows: one with a line if there is one, and of those the one that rests on the least. */
export function answerTo(engine: Engine, drill: Drill): Hint {
  const proof = proofOf(engine, drill);
  const weight = ({ evidence, area }: Step): number =>
    evidence.clues.length + evidence.edges.length + area.length;
  const [step] = openSteps(proof, engine.logic, drill.technique).toSorted(
    (one, other) =>
      Math.sign(other.lines.length) - Math.sign(one.lines.length) || weight(one) - weight(other),
  );
  return hintFor(drill, step);
}
