import { BLANK, type Board } from '../../../core/board.ts';
import type { Budget } from '../../../core/budget.ts';
import { LEVELS, type Level } from '../../../core/genre.ts';
import { edgesMarked, marksWithLines, UNKNOWN } from '../../../core/marks.ts';
import type { Random } from '../../../core/random.ts';
import type { Aim, Candidates, FillTask, Solved } from '../../../engine/engine.ts';
import { toolkitOf, type Toolkit } from '../../../engine/reasoning/logic.ts';
import { Proof } from '../../../engine/reasoning/proof.ts';
import { reason } from '../../../engine/reasoning/reasoner.ts';
import { propagate } from '../../../engine/reasoning/settle.ts';
import { HeadWalk, LINES_AHEAD } from '../techniques/head-walk.ts';
import { DIRECT, logic } from '../techniques/logic.ts';
import type { Arrangement, Arranger } from './arranger.ts';
import { flip } from './flip.ts';

const TIGHTENING_MOVES_PER_CELL = 50;
const ODDS_OF_LOOSER = 0.78;
/** Tightening tries the level's own techniques on each new low, once the direct rules leave no more than this share of the edges. */
const WORTH_GRADING = 0.6;
const WANDERING_MOVES_PER_CELL = 30;
const ODDS_OF_WEAKER = 0.1;
/** In weak steps: what it costs a board to be too easy. */
const COST_OF_EASE = 2;
/** One more weak step is allowed after each so many boards that a level finishes. So an easy board has none, and hard ones have any number. */
const BOARDS_PER_WEAK_STEP: Readonly<Partial<Record<Level, number>>> = {
  easy: Infinity,
  medium: 60,
};

type Fit = 'too-easy' | 'right' | 'too-hard';

/**
 * Reworks a path and its numbers together. First it anneals on how much the direct rules leave open, until the level
 * finishes the board. Then it wanders among such boards, towards one that the level below does not finish, and on
 * which the line can be drawn from 1 with few weak steps.
 */
export class PathSearch {
  /** How its boards have graded. */
  readonly fits = new Set<Fit>();
  private readonly board: Board;
  private readonly arranger: Arranger;
  private readonly random: Random;
  private readonly budget: Budget;
  private readonly onTry: FillTask['onTry'];
  private readonly toolkit: Toolkit;
  private readonly below: Toolkit | undefined;
  private readonly level: Level;
  private readonly proof: Proof;
  private readonly walk: HeadWalk;
  /** The numbers of the arrangement that was last accepted. */
  private readonly kept: Int32Array;

  constructor(
    board: Board,
    arranger: Arranger,
    { level, random, budget, onTry }: FillTask,
    aim?: Aim,
  ) {
    this.onTry = onTry;
    this.board = { ...board, clues: board.clues.slice() };
    this.arranger = arranger;
    this.random = random;
    this.budget = budget;
    this.level = level ?? 'hard';
    this.toolkit = aim?.enough ?? toolkitOf(logic, this.level);
    this.below =
      aim?.tooFew ??
      (level && level !== 'easy' ? toolkitOf(logic, LEVELS[LEVELS.indexOf(level) - 1]) : undefined);
    this.proof = new Proof(this.board, logic);
    this.kept = new Int32Array(board.clues.length);
    this.walk = new HeadWalk(this.board);
    this.proof.explaining = this.walk.proof.explaining = false;
  }

  *run(first: Arrangement | undefined): Candidates {
    if (first) yield* this.tighten(first);
    yield undefined;
  }

  private *tighten(start: Arrangement): Candidates {
    const { board, proof, random, budget } = this;
    let [current, open, lowest] = [start, Infinity, WORTH_GRADING * this.edgeCount];
    let undecided: number[] = [0];
    for (
      let moves = TIGHTENING_MOVES_PER_CELL * start.path.length;
      moves > 0 && !budget.exhausted;
      moves--
    ) {
      const varied =
        open === Infinity
          ? start
          : this.arranger.vary(current, proof.graph.from[random.pick(undecided)]);
      budget.spend(start.path.length >> 2);
      if (!varied) continue;
      // Another path with the same numbers is the same board.
      this.arranger.number(varied, board.clues);
      if (this.isKept()) {
        current = varied;
        continue;
      }
      const left = this.openEdges();
      if (left > open + random.tolerance(ODDS_OF_LOOSER)) continue;
      this.kept.set(board.clues);
      [current, open, undecided] = [varied, left, edgesMarked(proof.marks, UNKNOWN)];
      if (left >= lowest) continue;
      lowest = left;
      const fit = this.fitOf(varied);
      if (fit === 'too-hard') continue;
      if (fit === 'too-easy' || BOARDS_PER_WEAK_STEP[this.level]) return yield* this.wander(varied);
      yield this.solved(varied);
    }
  }

  private *wander(start: Arrangement): Candidates {
    const { board, random, budget, level } = this;
    let [current, cost, finished] = [start, Infinity, 0];
    this.kept.fill(0);
    let weak: readonly number[] = [];
    const patience = BOARDS_PER_WEAK_STEP[level];
    const allMoves = WANDERING_MOVES_PER_CELL * start.path.length;
    for (let moves = allMoves; moves > 0 && !budget.exhausted; moves--) {
      const near = random.pick(weak.length > 0 && random.chance(0.7) ? weak : current.path);
      const varied = moves === allMoves ? start : this.arranger.vary(current, near);
      if (!varied) continue;
      this.arranger.number(varied, board.clues);
      if (this.isKept()) continue;
      this.openEdges();
      const fit = this.fitOf(varied);
      if (fit === 'too-hard') continue;
      const isTooEasy = fit === 'too-easy';
      if (patience) {
        const penalty = isTooEasy ? COST_OF_EASE : 0;
        const most =
          Math.max(cost + random.tolerance(ODDS_OF_WEAKER), ++finished / patience) - penalty;
        const found =
          most < 0 ? undefined : this.walk.weakCells(board, varied.path, LINES_AHEAD[level], most);
        if (!found) continue;
        [weak, cost] = [found, found.length + penalty];
      }
      current = varied;
      this.kept.set(board.clues);
      if (!isTooEasy && weak.length <= finished / (patience ?? 1)) yield this.solved(varied);
    }
  }

  /** How many edges the direct rules leave unknown. The proof is left at that point. */
  private openEdges(): number {
    const { board, proof } = this;
    proof.restart(board);
    for (const technique of DIRECT) technique.scan(proof);
    propagate(proof, DIRECT);
    this.budget.spend(proof.marks.length);
    this.onTry?.(board);
    return this.edgeCount - proof.length;
  }

  private get edgeCount(): number {
    const { edgeCount, closedEdges } = this.board.graph;
    return edgeCount - closedEdges.length;
  }

  private isKept(): boolean {
    const {
      kept,
      board: { clues },
    } = this;
    for (let cell = 0; cell < kept.length; cell++) if (kept[cell] !== clues[cell]) return false;
    return true;
  }

  /** Grades an arrangement, going on from where `openEdges` left the proof. */
  private fitOf(arrangement: Arrangement): Fit {
    const fit = this.grade(arrangement);
    this.fits.add(fit);
    return fit;
  }

  private grade(arrangement: Arrangement): Fit {
    if (this.hasSecondPath(arrangement)) return 'too-hard';
    const { solution } = this.solved(arrangement);
    const finishes = (toolkit: Toolkit): boolean =>
      reason(this.proof, toolkit, solution, this.budget);
    if (this.below && finishes(this.below)) return 'too-easy';
    return finishes(this.toolkit) ? 'right' : 'too-hard';
  }

  /** Most boards that fail have a second solution just one flip away, which is far quicker to find than to grade them. */
  private hasSecondPath({ path }: Arrangement): boolean {
    const {
      board: { graph, clues },
      proof,
      random,
    } = this;
    const isInOrder = (other: readonly number[]): boolean => {
      let number = 0;
      return other.every((cell) => clues[cell] === BLANK || clues[cell] === ++number);
    };
    return path.some((cell, index) => {
      if (
        index + 1 === path.length ||
        proof.marks[graph.edgeBetween(cell, path[index + 1])] !== UNKNOWN
      )
        return false;
      const other = flip(graph, path, index, random);
      return other !== path && isInOrder(other) && this.arranger.wallsCrossed(other) === 0;
    });
  }

  private solved({ path }: Arrangement): Solved {
    const { board } = this;
    return {
      board: { ...board, clues: board.clues.slice() },
      solution: marksWithLines(board.graph, board.graph.edgesAlong(path)),
    };
  }
}
