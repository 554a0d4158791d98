import { cellCount } from '../../../core/board.ts';
import { ThroughlineError } from '../../../core/errors.ts';
import type { Level, Recipe } from '../../../core/genre.ts';
import type { Marks } from '../../../core/marks.ts';
import type { Random } from '../../../core/random.ts';
import {
  levelOf,
  premiseHolds,
  type Aim,
  type Candidates,
  type Engine,
  type Solved,
} from '../../engine.ts';
import { reasonThrough } from '../../explain.ts';
import { flawsOf, LARGEST_COMPARED } from '../quality.ts';
import { adopt, survey } from '../../reasoning/hint.ts';
import { levelOfTechnique, type Toolkit } from '../../reasoning/logic.ts';
import { Proof } from '../../reasoning/proof.ts';
import { isFinished, reason } from '../../reasoning/reasoner.ts';
import { faultInNeeds } from './faults.ts';
import { aimAt, firstOf, isAtLeast, type Need, type Practice } from './need.ts';

/** The search for a better puzzle ends when so many cells have been compared. Candidates are dear, so these are few. */
const MOST_CELLS_COMPARED = 160;
/** Above its own level a technique has more rivals and is seldom needed, so that gets only this share of the tries. */
const SHARE_ABOVE_OWN_LEVEL = 0.15;

/** Takes every open step before looking again. One mark can hide a pocket, so this can get further than reasoning in order does. */
function finishesInAnyOrder(proof: Proof, { techniques }: Toolkit, solution: Marks): boolean {
  proof.restart(proof.board);
  for (let steps; (steps = survey(proof, techniques)).length > 0; proof.settled = proof.length)
    for (const step of steps) adopt(proof, step);
  return isFinished(proof, solution);
}

function meets(engine: Engine, { board, solution }: Solved, { enough, tooFew }: Aim): boolean {
  const proof = new Proof(board, engine.logic);
  proof.premise = premiseHolds(engine, board, { verdict: 'unique', solution });
  proof.explaining = false;
  if (reason(proof, tooFew, solution) || !reason(proof, enough, solution)) return false;
  proof.explaining = true;
  return !finishesInAnyOrder(proof, tooFew, solution);
}

function suits(engine: Engine, solved: Solved, level: Level, { name, aim }: Need): boolean {
  return (
    (!aim || meets(engine, solved, aim)) &&
    levelOf(engine, solved, level) === level &&
    reasonThrough(engine, solved.board).steps.some(({ technique }) => technique === name)
  );
}

/** The first candidate that suits a need and is good to solve, or else the best of a few that suit it. */
function bestSuited(
  engine: Engine,
  candidates: Candidates,
  level: Level,
  need: Need,
): Solved | undefined {
  let best: { solved: Solved; flaws: number } | undefined;
  let cellsCompared = 0;
  for (const solved of candidates) {
    if (!solved || !suits(engine, solved, level, need)) continue;
    const cells = cellCount(solved.board);
    const flaws = cells > LARGEST_COMPARED ? 0 : flawsOf(engine, solved, level, undefined);
    if (!best || flaws < best.flaws) best = { solved, flaws };
    if (flaws === 0 || (cellsCompared += cells) >= MOST_CELLS_COMPARED) break;
  }
  return best?.solved;
}

/** Looks for a puzzle that cannot do without a technique, where there can be one. Failing that, a step of it is enough. */
function practise(
  engine: Engine,
  practice: Practice,
  recipe: Recipe,
  name: string,
  random: Random,
  onCandidate?: (candidates: number) => void,
): Solved {
  const { level, width, height, shape } = recipe;
  const fault = faultInNeeds(engine, recipe);
  if (fault) throw new ThroughlineError('invalid-option', fault);

  let tried = 0;
  const seek = (need: Need, share: number): Solved | undefined => {
    const all = practice.candidates(recipe, need, random);
    const some = firstOf(all, share * practice.mostTries[level], () => onCandidate?.(++tried));
    return bestSuited(engine, some, level, need);
  };
  const need = { name, level: levelOfTechnique(engine.logic, name) ?? level };
  // An expert's puzzle defeats all the named techniques as it is.
  const isAimed = !isAtLeast(level, practice.replaceable[name] ?? 'expert');
  const aim = aimAt(engine.logic, name, level);
  const solved =
    (isAimed && seek({ ...need, aim }, level === need.level ? 1 : SHARE_ABOVE_OWN_LEVEL)) ||
    seek(need, 1);
  if (solved) return solved;
  const options = [
    shape && 'shape',
    recipe.symmetry && 'symmetry',
    recipe.pairs && 'number of pairs',
    level !== need.level && 'level',
  ];
  const advice = ['seed', ...options.filter(Boolean)].join(' or ');
  throw new ThroughlineError(
    'generation-failed',
    `no ${level} ${width}×${height} ${engine.genre.title} with ${name} turned up in ${tried} tries; try a larger size, or another ${advice}`,
  );
}

/** An engine that also makes puzzles for practising one technique. */
export function withPractice(engine: Engine, practice: Practice): Engine {
  return { ...engine, practise: (...given) => practise(engine, practice, ...given) };
}
