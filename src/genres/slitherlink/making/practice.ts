import { BLANK } from '../../../core/board.ts';
import type { Recipe, Symmetry } from '../../../core/genre.ts';
import type { Random } from '../../../core/random.ts';
import type { Aim, Candidates } from '../../../engine/engine.ts';
import {
  firstOf,
  without,
  type Need,
  type Practice,
} from '../../../engine/making/practice/need.ts';
import { boardFor } from '../../../engine/making/shaped-board.ts';
import { WHAT_IF, type Technique } from '../../../engine/reasoning/logic.ts';
import { slitherlink } from '../rules.ts';
import { quickToolkit } from '../techniques/logic.ts';
import { patternTechnique } from '../techniques/pattern-matcher.ts';
import { PATTERN_GROUPS } from '../techniques/patterns/groups.ts';
import { candidates, placesFor, symmetryFor, thinned } from './candidates.ts';
import { Impasse } from './impasse.ts';
import { isBalanced } from './mix.ts';
import { pared } from './paring.ts';
import { numberedLoop } from './random-loop.ts';
import { removalOrder, Thinning } from './thinning.ts';

/** The usual generator's boards have fewer clues, so so many of its candidates come first. */
const USUAL_TRIES = 10;
/** Under one in ten of those needs any of these. */
const RARE = [
  'beside-a-one',
  'two-beside-three',
  'nearly-a-loop',
  'linked-by-three',
  'either-way',
  'three-numbers',
];
/** An impasse is dear to reach, so each is completed in so many ways. */
const COMPLETIONS = 4;
/** After so many loops, a size is taken to be too small for symmetry, unless one was asked for. */
const LOOPS_WITH_SYMMETRY = 1500;

const PATTERNS = new Map(
  PATTERN_GROUPS.map((group) => [group.technique, patternTechnique([group])]),
);

function patternFor(
  recipe: Recipe,
  loops: number,
  random: Random,
): { symmetry: Symmetry; places: number[] } {
  const board = boardFor(slitherlink, recipe);
  const symmetry = symmetryFor(board, recipe, loops < LOOPS_WITH_SYMMETRY ? 2 : 1, random);
  return { symmetry, places: placesFor(board, recipe.level, symmetry, random) };
}

/** Builds each puzzle round an impasse that only one technique gets past, and then thins it. */
function* fromImpasses(
  recipe: Recipe,
  technique: Technique,
  others: readonly Technique[],
  random: Random,
): Candidates {
  const { techniques, whatIfs } = quickToolkit(recipe.level);
  // Thinning looks only near each change, where it would miss a pattern that reaches further.
  const toolkit = { techniques: [...techniques, { names: [], scan: technique.scan }], whatIfs };
  for (let loops = 0; ; loops++) {
    const whole = boardFor(slitherlink, recipe);
    const solution = numberedLoop(whole, recipe.level, random);
    if (!solution) {
      yield undefined;
      continue;
    }
    const { symmetry, places } = patternFor(recipe, loops, random);
    const order = (): ReturnType<typeof removalOrder> =>
      removalOrder(whole, symmetry, random, new Set(places));
    const impasse = new Impasse(boardFor(slitherlink, recipe), solution, others, technique);
    for (let left = impasse.reach(order().toReversed()) ? COMPLETIONS : 0; left > 0; left--) {
      const board = impasse.completed(random.shuffled(order()), { techniques, whatIfs: [] });
      if (!board) continue;
      const groups = order().filter(([cell]) => board.clues[cell] !== BLANK);
      if (new Thinning(board, solution, toolkit).run(groups) && isBalanced(board))
        yield { board, solution };
    }
    yield undefined;
  }
}

/** The usual generator gives a hard puzzle no what-if. Thinned boards are the quickest start, and have the most clues to spare. */
function* withWhatIfs(recipe: Recipe, aim: Aim, random: Random): Candidates {
  for (let loops = 0; ; loops++) {
    const { symmetry, places } = patternFor(recipe, loops, random);
    const solved = thinned(boardFor(slitherlink, recipe), places, symmetry, recipe.level, random);
    yield solved && pared(solved, symmetry, aim, random);
  }
}

function* candidatesFor(recipe: Recipe, { name, level, aim }: Need, random: Random): Candidates {
  if (name === WHAT_IF && aim) return yield* withWhatIfs(recipe, aim, random);
  // An explanation takes the simplest steps first, so an impasse of the technique's own level is likely to show in it.
  const { techniques } = quickToolkit(aim ? recipe.level : level);
  const technique = PATTERNS.get(name) ?? techniques.find(({ names }) => names.includes(name));
  if (!technique || technique.react || practice.replaceable[name] === level)
    return yield* candidates(recipe, random);
  if (!RARE.includes(name)) yield* firstOf(candidates(recipe, random), USUAL_TRIES);
  yield* fromImpasses(recipe, technique, without(techniques, name), random);
}

export const practice: Practice = {
  replaceable: {
    // Counting round the 0, and then round the 3, makes the same marks.
    'three-beside-zero': 'easy',
    // These are the commonest cases of corner pairs.
    'corner-entry': 'medium',
    'diagonal-threes': 'medium',
  },
  mostTries: { easy: 3000, medium: 3000, hard: 2000, expert: 500 },
  candidates: candidatesFor,
};
