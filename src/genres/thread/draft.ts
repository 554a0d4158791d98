import { blankBoard, type Board } from '../../core/board.ts';
import { LEVELS, type Level, type Recipe } from '../../core/genre.ts';
import { marksWithLines, type Marks } from '../../core/marks.ts';
import type { Random } from '../../core/random.ts';
import type { Solved } from '../../engine/engine.ts';
import { toolkitOf } from '../../engine/reasoning/logic.ts';
import { Proof } from '../../engine/reasoning/proof.ts';
import { likelyFinishes } from '../../engine/reasoning/reasoner.ts';
import { settle } from '../../engine/reasoning/settle.ts';
import { randomFullPath } from '../shared/full-path.ts';
import { HeadWalk, LOOK_AHEAD } from './head-walk.ts';
import { DIRECT, logic } from './logic.ts';
import { isSound, layOut, vary, type Plan } from './plan.ts';
import { thread } from './rules.ts';

/** How many numbers and walls a level has on a board of so many cells. Other sizes go in proportion. */
interface Mix {
  readonly cells: number;
  readonly numbers: readonly [least: number, most: number];
  readonly walls: readonly [least: number, most: number];
}

const MIXES: Readonly<Record<Level, Mix>> = {
  easy: { cells: 36, numbers: [8, 12], walls: [0, 0] },
  medium: { cells: 49, numbers: [6, 9], walls: [1, 4] },
  hard: { cells: 81, numbers: [10, 12], walls: [1, 8] },
  expert: { cells: 81, numbers: [10, 12], walls: [1, 8] },
};

const TIGHTENING_MOVES_PER_CELL = 60;
const HARDENING_MOVES_PER_CELL = 60;
/** How many fewer edges a plan may leave open to direct rules than the last one, and still be kept. */
const OPENNESS_SLACK = 2;
const ODDS_OF_WORSE = 0.01;
const AIMED_MOVES = 0.8;

function firstPlan({ lattice, clues }: Board, mix: Mix, random: Random): Plan {
  const scaled = (count: number): number => Math.round((count * clues.length) / mix.cells);
  const path = randomFullPath(lattice, random);
  const numbers = Math.max(3, random.between(scaled(mix.numbers[0]), scaled(mix.numbers[1])));
  const stops = Array.from(
    { length: numbers - 2 },
    (_, index) => path[Math.round(((index + 1) * (path.length - 1)) / (numbers - 1))],
  );
  const used = new Set(lattice.edgesAlong(path));
  const unused = [...lattice.from.keys()].filter((edge) => !used.has(edge));
  return { path, stops, walls: random.shuffled(unused).slice(0, scaled(mix.walls[1])) };
}

/** Reworks the path and its clues together, since clues fitted to a fixed path need chains too long to follow. */
class Workshop {
  plan: Plan;
  private readonly board: Board;
  private readonly level: Level;
  private readonly random: Random;
  private readonly walk: HeadWalk;
  private readonly proof: Proof;

  constructor(board: Board, level: Level, random: Random) {
    this.board = board;
    this.level = level;
    this.random = random;
    this.plan = firstPlan(board, MIXES[level], random);
    this.walk = new HeadWalk(layOut(board, this.plan));
    this.walk.proof.explaining = false;
    this.proof = new Proof(board, logic);
  }

  /** Anneals until a head walk finds no weak step. */
  tighten(): boolean {
    const { random } = this;
    let weak = this.weakSteps(this.plan, Infinity);
    for (
      let moves = TIGHTENING_MOVES_PER_CELL * this.plan.path.length;
      weak.length > 0 && moves > 0;
      moves--
    ) {
      const { path } = this.plan;
      const varied = this.variedAt(
        random.chance(AIMED_MOVES) ? path[random.pick(weak)] : random.pick(path),
      );
      if (!varied) continue;
      const most = weak.length + random.tolerance(ODDS_OF_WORSE);
      const found = this.weakSteps(varied, most);
      if (found.length <= most) [this.plan, weak] = [varied, found];
    }
    return weak.length === 0;
  }

  /** Wanders among plans that pass the head walk, toward one that the level below cannot finish. */
  harden(): boolean {
    const below = LEVELS[LEVELS.indexOf(this.level) - 1];
    if (!below) return true;
    const toolkit = toolkitOf(logic, below);
    let openness = 0;
    for (let moves = HARDENING_MOVES_PER_CELL * this.plan.path.length; moves > 0; moves--) {
      const varied = this.variedAt(this.random.pick(this.plan.path));
      if (!varied) continue;
      const { proof } = this;
      proof.restart(layOut(this.board, varied));
      settle(proof, DIRECT);
      const left = proof.marks.length - proof.length;
      if (left + OPENNESS_SLACK < openness || this.weakSteps(varied, 0).length > 0) continue;
      [this.plan, openness] = [varied, left];
      if (!likelyFinishes(proof, toolkit, this.solution())) return true;
    }
    return false;
  }

  dropNeedlessWalls(): void {
    for (const wall of this.plan.walls) {
      const fewer: Plan = {
        ...this.plan,
        walls: this.plan.walls.filter((other) => other !== wall),
      };
      if (fewer.walls.length >= MIXES[this.level].walls[0] && this.weakSteps(fewer, 0).length === 0)
        this.plan = fewer;
    }
  }

  solution(): Marks {
    const { lattice } = this.board;
    return marksWithLines(lattice, lattice.edgesAlong(this.plan.path));
  }

  private variedAt(cell: number): Plan | undefined {
    const varied = vary(this.board.lattice, this.plan, cell, this.random);
    return varied !== this.plan && isSound(this.board.lattice, varied) ? varied : undefined;
  }

  private weakSteps(plan: Plan, most: number): number[] {
    return this.walk.weakSteps(layOut(this.board, plan), plan.path, LOOK_AHEAD[this.level], most);
  }
}

export function draft(recipe: Recipe, random: Random): Solved | undefined {
  const board = blankBoard(thread, recipe);
  const workshop = new Workshop(board, recipe.level, random);
  if (!workshop.tighten() || !workshop.harden()) return undefined;
  workshop.dropNeedlessWalls();
  const walls = workshop.plan.walls.toSorted((first, second) => first - second);
  return { board: layOut(board, { ...workshop.plan, walls }), solution: workshop.solution() };
}
