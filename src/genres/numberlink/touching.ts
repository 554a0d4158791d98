import { cellCount, walledLattice } from '../../core/board.ts';
import { LEVELS, type Level, type Recipe } from '../../core/genre.ts';
import type { Random } from '../../core/random.ts';
import type { Aim, Candidates, Solved } from '../../engine/engine.ts';
import { aimAt } from '../../engine/practice/need.ts';
import { toolkitOf, type Toolkit } from '../../engine/reasoning/logic.ts';
import { Proof } from '../../engine/reasoning/proof.ts';
import { reason } from '../../engine/reasoning/reasoner.ts';
import { boardFor, SHORTEST_PATH } from '../../engine/shaped-board.ts';
import { LOOP } from '../shared/cell-reasons.ts';
import { pairCount } from './candidates.ts';
import { logic } from './logic.ts';
import { isUnique, puzzleOf, type Paths } from './paths-to-puzzle.ts';
import { numberlink } from './rules.ts';
import { Weave } from './weave.ts';

const STEPS_PER_CELL = 40;
const STIRRING_MOVES = 12;
const ODDS_OF_TOUCHING = 0.4;
const ODDS_OF_WORSE = 0.6;
/** In undrawn lines: the cost of a board that does without the rule against loops, or without the techniques of its level. */
const COST_OF_NO_NEED = 6;

/** Simplest first: the rule against loops must get further than the other easy ones, and a level further than the one below. */
function aimsFor(level: Level): Aim[] {
  const loop = aimAt(logic, LOOP.technique, 'easy');
  if (level === 'easy') return [loop];
  const below = LEVELS[LEVELS.indexOf(level) - 1];
  return [loop, { tooFew: toolkitOf(logic, below), enough: toolkitOf(logic, level) }];
}

/**
 * Two ends that could close a loop lie side by side, so their path touches itself. The usual generator never allows
 * that. This one does, and anneals the paths until reasoning finishes them with no help from the premise.
 */
export function* touchingCandidates(recipe: Recipe, random: Random): Candidates {
  const blank = boardFor(numberlink, recipe);
  const lattice = walledLattice(blank);
  const cells = cellCount(blank);
  const proof = new Proof(blank, logic);
  proof.explaining = false;
  const aims = aimsFor(recipe.level);
  const isPlain = (path: readonly number[]): boolean =>
    path.length < SHORTEST_PATH || lattice.distance(path[0], path[path.length - 1]) === 1;
  const costOf = (paths: Paths, { board, solution }: Solved): number => {
    const undrawnBy = (toolkit: Toolkit): number => {
      reason(proof, toolkit, solution);
      return cells - paths.length - proof.fragments.joins;
    };
    proof.restart(board);
    let [left, cost] = [0, 0];
    for (const { tooFew, enough } of aims) {
      const stuck = undrawnBy(tooFew);
      left = undrawnBy(enough);
      if (left === stuck) cost += COST_OF_NO_NEED;
    }
    return left + cost;
  };
  for (;;) {
    const count = recipe.pairs ?? pairCount(cells, recipe.level, random) + Math.floor(cells / 16);
    const start = new Weave(lattice, count, random);
    start.mend(cells * 100);
    let [current, cost]: [Paths, number] = [start.paths, Infinity];
    for (let step = 0; step < STEPS_PER_CELL * cells && cost > 0; step++) {
      const weave = new Weave(lattice, current, random, ODDS_OF_TOUCHING);
      weave.stir(STIRRING_MOVES);
      if (weave.paths.some(isPlain)) continue;
      const found = costOf(weave.paths, puzzleOf(blank, weave.paths));
      if (found <= cost + random.tolerance(ODDS_OF_WORSE)) [current, cost] = [weave.paths, found];
    }
    const solved = puzzleOf(blank, current);
    yield cost === 0 && isUnique(solved.board) ? solved : undefined;
  }
}
