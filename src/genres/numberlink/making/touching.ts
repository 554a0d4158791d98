import { cellCount, walledGraph, type Board } from '../../../core/board.ts';
import { Budget } from '../../../core/budget.ts';
import { LEVELS, type Level, type Recipe } from '../../../core/genre.ts';
import type { Random } from '../../../core/random.ts';
import type { Candidates } from '../../../engine/engine.ts';
import { aimAt } from '../../../engine/making/practice/need.ts';
import { boardFor } from '../../../engine/making/shaped-board.ts';
import { toolkitOf, type Toolkit } from '../../../engine/reasoning/logic.ts';
import { Proof } from '../../../engine/reasoning/proof.ts';
import { reason } from '../../../engine/reasoning/reasoner.ts';
import { NONE } from '../../../grid/graph.ts';
import { SHORTEST_PATH } from '../../shared/pieces.ts';
import { LOOP } from '../../shared/techniques/cell-reasons.ts';
import { pairCount } from './candidates.ts';
import { groundFor } from './connectors.ts';
import { isUnique, puzzleOf, type Paths } from './paths-to-puzzle.ts';
import { Weave } from './weave.ts';
import { numberlink } from '../rules.ts';
import { logic } from '../techniques/logic.ts';

/** The search gives up after some seconds. */
const BUDGET = 40_000_000;
/** Without the premise, reasoning needs more numbers: one more pair for so many cells. */
const CELLS_PER_EXTRA_PAIR = 30;
const MENDING_MOVES_PER_CELL = 100;
const STEPS_PER_CELL = 40;
const STIRRING_MOVES = 12;
const ODDS_OF_TOUCHING = 0.4;
const ODDS_OF_WORSE = 0.6;
/** In undrawn lines: the cost of a board on which the rule against loops draws nothing more. */
const COST_OF_NO_LOOP = 6;

/** Anneals paths that may touch themselves. */
class TouchingSearch {
  paths: Paths;
  private readonly blank: Board;
  private readonly random: Random;
  private readonly budget: Budget;
  private readonly proof: Proof;
  private readonly loops = aimAt(logic, LOOP.technique, 'easy');

  constructor(blank: Board, pairs: number, random: Random, budget: Budget) {
    const weave = new Weave(walledGraph(blank), pairs, random);
    weave.mend(MENDING_MOVES_PER_CELL * cellCount(blank));
    this.paths = weave.paths;
    this.blank = blank;
    this.random = random;
    this.budget = budget;
    this.proof = new Proof(blank, logic);
    this.proof.explaining = false;
  }

  /** Returns whether it reaches paths that the easy rules finish, but not without the one against loops. */
  makeEasy(): boolean {
    let cost = Infinity;
    for (const paths of this.variations()) {
      const { stuck, left } = this.undrawnByEasyRules(paths);
      const found = left + (left === stuck ? COST_OF_NO_LOOP : 0);
      if (found > cost + this.random.tolerance(ODDS_OF_WORSE)) continue;
      [this.paths, cost] = [paths, found];
      if (cost === 0) return true;
    }
    return false;
  }

  /** Goes on among puzzles that use that rule and that a level finishes, towards one that the level below does not. */
  raiseTo(level: Level): boolean {
    const [below, own] = [LEVELS[LEVELS.indexOf(level) - 1], level].map((each) =>
      toolkitOf(logic, each),
    );
    let hardness = 0;
    for (const paths of this.variations()) {
      const { stuck, left } = this.undrawnByEasyRules(paths);
      if (left === stuck || left < hardness - this.random.tolerance(ODDS_OF_WORSE)) continue;
      if (left > 0 && !isUnique(this.proof.board)) continue;
      const isTooEasy = this.undrawnBy(below, paths) === 0;
      if (!isTooEasy && this.undrawnBy(own, paths) > 0) continue;
      [this.paths, hardness] = [paths, left];
      if (!isTooEasy) return true;
    }
    return false;
  }

  /** Small changes to the paths as they then are. None is very short, or has its ends side by side. */
  private *variations(): Iterable<Paths> {
    const { blank, budget, random } = this;
    const [graph, cells] = [walledGraph(blank), cellCount(blank)];
    const isFit = (path: readonly number[]): boolean =>
      path.length >= SHORTEST_PATH &&
      graph.whole.edgeBetween(path[0], path[path.length - 1]) === NONE;
    for (let steps = STEPS_PER_CELL * cells; steps > 0 && !budget.exhausted; steps--) {
      budget.spend(4 * cells);
      const weave = new Weave(graph, this.paths, random, { oddsOfWorse: ODDS_OF_TOUCHING });
      weave.stir(STIRRING_MOVES);
      if (weave.paths.every(isFit) && weave.usesConnectors) yield weave.paths;
    }
  }

  /** From the bare board: without the rule against loops, and then with it. */
  private undrawnByEasyRules(paths: Paths): { stuck: number; left: number } {
    this.proof.restart(puzzleOf(this.blank, paths).board);
    const stuck = this.undrawnBy(this.loops.tooFew, paths);
    return { stuck, left: this.undrawnBy(this.loops.enough, paths) };
  }

  private undrawnBy(toolkit: Toolkit, paths: Paths): number {
    const { proof, blank, budget } = this;
    reason(proof, toolkit, undefined, budget);
    return cellCount(blank) - paths.length - proof.fragments.joins;
  }
}

/**
 * Puzzles that use the rule against loops. Two ends that could close a loop lie side by side, so their path touches
 * itself. The usual generator never allows that, and reasoning must finish these with no help from the premise.
 */
export function* touchingCandidates(recipe: Recipe, random: Random): Candidates {
  const { level } = recipe;
  const plain = boardFor(numberlink, recipe);
  const cells = cellCount(plain);
  const budget = new Budget(BUDGET);
  while (!budget.exhausted) {
    const pairs =
      recipe.pairs ?? pairCount(cells, level, random) + Math.floor(cells / CELLS_PER_EXTRA_PAIR);
    const { blank } = groundFor(plain, recipe, random);
    const search = new TouchingSearch(blank, pairs, random, budget);
    const isFound = search.makeEasy() && (level === 'easy' || search.raiseTo(level));
    const solved = puzzleOf(blank, search.paths);
    const hasPairs = search.paths.length === (recipe.pairs ?? search.paths.length);
    yield isFound && hasPairs && isUnique(solved.board) ? solved : undefined;
  }
}
