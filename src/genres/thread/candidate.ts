import { blankBoard, type Board } from '../../core/board.ts';
import { LEVELS, type Level, type Recipe } from '../../core/genre.ts';
import { marksWithLines, type Marks } from '../../core/marks.ts';
import type { Random } from '../../core/random.ts';
import type { Solved } from '../../engine/engine.ts';
import { toolkitOf } from '../../engine/reasoning/logic.ts';
import { Proof } from '../../engine/reasoning/proof.ts';
import { reason } from '../../engine/reasoning/reasoner.ts';
import { settle } from '../../engine/reasoning/settle.ts';
import { randomFullPath } from '../shared/full-path.ts';
import { HeadWalk, LINES_AHEAD } from './head-walk.ts';
import { DIRECT, logic } from './logic.ts';
import { isSound, layOut, vary, type Arrangement } from './arrangement.ts';
import { thread } from './rules.ts';

/** How many numbers and walls a level starts with on a board of so many cells. Other sizes go in proportion. */
interface Mix {
  readonly cells: number;
  readonly numbers: readonly [least: number, most: number];
  readonly walls: number;
  /** Needless clues are dropped down to these counts. */
  readonly fewestNumbers: number;
  readonly fewestWalls: number;
}

const MIXES: Readonly<Record<Level, Mix>> = {
  easy: { cells: 36, numbers: [8, 12], walls: 0, fewestNumbers: Infinity, fewestWalls: 0 },
  medium: { cells: 49, numbers: [8, 9], walls: 4, fewestNumbers: 6, fewestWalls: 1 },
  hard: { cells: 81, numbers: [12, 12], walls: 8, fewestNumbers: 4, fewestWalls: 1 },
  expert: { cells: 81, numbers: [11, 12], walls: 8, fewestNumbers: 4, fewestWalls: 1 },
};

/** Past 9×9 there is less border to lean on, so clues must be a little denser. */
const DENSER_PER_CELL = 0.0015;

const TIGHTENING_MOVES_PER_CELL = 70;
const ADJUSTING_MOVES_PER_CELL = 30;
const ODDS_OF_WORSE = 0.06;
/** The share of moves that get a full head walk although they leave their own weak step as it was. */
const DRIFT = 0.1;

function firstPlan({ lattice, clues }: Board, mix: Mix, random: Random): Arrangement {
  const density = 1 + DENSER_PER_CELL * Math.max(0, clues.length - 81);
  const scaled = (count: number): number =>
    Math.round((count * density * clues.length) / mix.cells);
  const path = randomFullPath(lattice, random);
  const numbers = Math.max(3, random.between(scaled(mix.numbers[0]), scaled(mix.numbers[1])));
  const stops = Array.from(
    { length: numbers - 2 },
    (_, index) => path[Math.round(((index + 1) * (path.length - 1)) / (numbers - 1))],
  );
  const used = new Set(lattice.edgesAlong(path));
  const unused = [...lattice.from.keys()].filter((edge) => !used.has(edge));
  return { path, stops, walls: random.shuffled(unused).slice(0, scaled(mix.walls)) };
}

/** Reworks the path and its clues together, since clues fitted to a fixed path need chains too long to follow. */
class Workshop {
  arrangement: Arrangement;
  private readonly board: Board;
  private readonly level: Level;
  private readonly random: Random;
  private readonly walk: HeadWalk;
  private readonly proof: Proof;

  constructor(board: Board, level: Level, random: Random) {
    this.board = board;
    this.level = level;
    this.random = random;
    this.arrangement = firstPlan(board, MIXES[level], random);
    this.walk = new HeadWalk(layOut(board, this.arrangement));
    this.walk.proof.explaining = false;
    this.proof = new Proof(board, logic);
    this.proof.explaining = false;
  }

  /** Anneals until a head walk finds no weak step. */
  tighten(): boolean {
    const { random } = this;
    let weak = this.weakCells(this.arrangement, Infinity) ?? [];
    for (
      let moves = TIGHTENING_MOVES_PER_CELL * this.arrangement.path.length;
      weak.length > 0 && moves > 0;
      moves--
    ) {
      const target = random.pick(weak);
      const varied = this.variedAt(target);
      if (!varied) continue;
      if (!random.chance(DRIFT) && this.isWeakAt(varied, target)) continue;
      const most = weak.length + random.tolerance(ODDS_OF_WORSE);
      const found = this.weakCells(
        varied,
        most,
        weak.filter((cell) => cell !== target),
      );
      if (found) [this.arrangement, weak] = [varied, found];
    }
    return weak.length === 0;
  }

  /** Wanders among plans that pass the head walk, until this level finishes one and the level below does not. */
  adjust(): boolean {
    let openness = this.opennessOf(this.arrangement);
    let fit = this.fit();
    let moves = ADJUSTING_MOVES_PER_CELL * this.arrangement.path.length;
    while (fit !== 'right' && moves-- > 0) {
      const varied = this.variedAt(this.random.pick(this.arrangement.path));
      if (!varied) continue;
      // Grading is dear, so how much the direct rules leave open stands in for difficulty.
      const left = this.opennessOf(varied);
      const isWrongWay = fit === 'too-hard' ? left > openness : left < openness;
      if (isWrongWay || !this.weakCells(varied, 0)) continue;
      [this.arrangement, openness] = [varied, left];
      fit = this.fit();
    }
    return fit === 'right';
  }

  /** Grades the arrangement, going on from where `opennessOf` left its proof. */
  private fit(): 'too-easy' | 'right' | 'too-hard' {
    const finishes = (level: Level): boolean =>
      reason(this.proof, toolkitOf(logic, level), this.solution());
    const below = LEVELS[LEVELS.indexOf(this.level) - 1];
    if (below && finishes(below)) return 'too-easy';
    return finishes(this.level) ? 'right' : 'too-hard';
  }

  dropNeedlessClues(): void {
    const { fewestNumbers, fewestWalls } = MIXES[this.level];
    for (const stop of this.arrangement.stops) {
      const { stops } = this.arrangement;
      if (stops.length + 2 > fewestNumbers)
        this.keepIfEnough({ ...this.arrangement, stops: stops.filter((other) => other !== stop) });
    }
    for (const wall of this.arrangement.walls) {
      const { walls } = this.arrangement;
      if (walls.length > fewestWalls)
        this.keepIfEnough({ ...this.arrangement, walls: walls.filter((other) => other !== wall) });
    }
  }

  private keepIfEnough(arrangement: Arrangement): void {
    if (!this.weakCells(arrangement, 0)) return;
    this.proof.restart(layOut(this.board, arrangement));
    if (reason(this.proof, toolkitOf(logic, this.level), this.solution()))
      this.arrangement = arrangement;
  }

  /** How many edges direct rules leave unknown. The proof is left at that point. */
  private opennessOf(arrangement: Arrangement): number {
    const { proof } = this;
    proof.restart(layOut(this.board, arrangement));
    settle(proof, DIRECT);
    return proof.marks.length - proof.length;
  }

  solution(): Marks {
    const { lattice } = this.board;
    return marksWithLines(lattice, lattice.edgesAlong(this.arrangement.path));
  }

  private variedAt(cell: number): Arrangement | undefined {
    const varied = vary(this.board.lattice, this.arrangement, cell, this.random);
    return varied !== this.arrangement && isSound(this.board.lattice, varied) ? varied : undefined;
  }

  private isWeakAt(arrangement: Arrangement, cell: number): boolean {
    return this.walk.isWeakAt(
      layOut(this.board, arrangement),
      arrangement.path,
      arrangement.path.indexOf(cell),
      LINES_AHEAD[this.level],
    );
  }

  private weakCells(
    arrangement: Arrangement,
    most: number,
    presumed?: readonly number[],
  ): number[] | undefined {
    return this.walk.weakCells(
      layOut(this.board, arrangement),
      arrangement.path,
      LINES_AHEAD[this.level],
      most,
      presumed,
    );
  }
}

export function candidate(recipe: Recipe, random: Random): Solved | undefined {
  const board = blankBoard(thread, recipe);
  const workshop = new Workshop(board, recipe.level, random);
  if (!workshop.tighten() || !workshop.adjust()) return undefined;
  workshop.dropNeedlessClues();
  const walls = workshop.arrangement.walls.toSorted((first, second) => first - second);
  return {
    board: layOut(board, { ...workshop.arrangement, walls }),
    solution: workshop.solution(),
  };
}
