import { LEVELS, type Recipe } from '../core/genre.ts';
import type { Random } from '../core/random.ts';
import { levelOf, premiseHolds, type Candidates, type Engine } from './engine.ts';
import { reasonThrough } from './explain.ts';
import { levelOfTechnique, toolkitOf, type Technique } from './reasoning/logic.ts';
import { Proof } from './reasoning/proof.ts';
import { reason } from './reasoning/reasoner.ts';

const TRIES_FOR_NEED = 60;

export function without(techniques: readonly Technique[], name: string): Technique[] {
  return techniques.flatMap((each) =>
    each.names.includes(name) ? (each.without?.(name) ?? []) : each,
  );
}

export function faultInNeeds(
  { genre, logic }: Engine,
  { needs, level }: Recipe,
): string | undefined {
  if (needs === undefined) return undefined;
  const lowest = levelOfTechnique(logic, needs);
  if (!lowest) return `${genre.title} has no technique ${JSON.stringify(needs)}`;
  return LEVELS.indexOf(level) < LEVELS.indexOf(lowest)
    ? `${needs} is a ${lowest} technique`
    : undefined;
}

/** The candidates whose explanation has a step of a technique. At first, only those that cannot do without it. */
export function* candidatesNeeding(
  engine: Engine,
  recipe: Recipe,
  name: string,
  random: Random,
): Candidates {
  const { logic } = engine;
  const others = {
    techniques: without(toolkitOf(logic, recipe.level).techniques, name),
    whatIfs: [],
  };
  let tries = 0;
  for (const solved of engine.candidates(recipe, random)) {
    if (!solved || levelOf(engine, solved, recipe.level) !== recipe.level) {
      yield undefined;
      continue;
    }
    const { board, solution } = solved;
    const proof = new Proof(board, logic);
    proof.premise = premiseHolds(engine, board, { verdict: 'unique', solution });
    const isKept =
      (tries++ >= TRIES_FOR_NEED || !reason(proof, others, solution)) &&
      reasonThrough(engine, board).steps.some(({ technique }) => technique === name);
    yield isKept ? solved : undefined;
  }
}
