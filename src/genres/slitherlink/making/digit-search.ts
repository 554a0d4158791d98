import { BLANK, type Board } from '../../../core/board.ts';
import type { Budget } from '../../../core/budget.ts';
import type { CluePattern, Level } from '../../../core/genre.ts';
import {
  CROSS,
  edgesMarked,
  LINE,
  marksAround,
  marksWithLines,
  UNKNOWN,
  type Marks,
} from '../../../core/marks.ts';
import type { Random } from '../../../core/random.ts';
import type { Solved } from '../../../engine/engine.ts';
import { Proof } from '../../../engine/reasoning/proof.ts';
import { innerCircle } from '../../../grid/inner-circles.ts';
import { linesAround } from '../rules.ts';
import { search } from '../solving/search.ts';
import { logic, quickToolkit } from '../techniques/logic.ts';
import { mixOf } from './mix.ts';
import { NearbyReasoner } from './nearby.ts';

/** In marks: the cost of each squared digit by which the mix is off, and of a place that has no digit. */
const COST_OF_MIX = 0.5;
const COST_OF_BLANK = 6;
/** What a 0 gives at once, and a number that lacks one side, without being the better choice in the end. */
const HANDICAP_OF_ZERO = 5;
const HANDICAP_OF_HIGHEST = 1;
/** The noise in choosing a digit. */
const ODDS_OF_WORSE = 0.75;
/** A round clears at least and at most so many places, or a few more on a large board, and fills them in again so many times. */
const FEWEST_CLEARED = 3;
const MOST_CLEARED = 8;
const TRIES_PER_ROUND = 3;
const SEARCH_BUDGET = 30_000;

export interface Preferences {
  readonly isAcceptable: (found: Solved) => boolean;
  /** How much the mix counts, from 0 to 1. */
  readonly careForMix: number;
  /** A line counts for this many more marks than a cross, or the loop would shrink to leave crosses. */
  readonly lineBonus: number;
  /** The noise in keeping a round's digits, against those that they would replace. */
  readonly oddsOfWorseRound: number;
}

/**
 * Finds digits for a pattern of places, with no loop chosen beforehand. It gives one place at a time the digit with
 * which reasoning gets furthest, with some noise, until reasoning closes the loop. The idea is Penciloid's.
 *
 * Once most of the loop is fixed, changing one digit nearly always contradicts the others. So each round clears several
 * places together. What follows from the rest is deduced once, and every digit that is then tried reasons on from there.
 */
export class DigitSearch {
  /** With the digits that have been chosen so far. */
  readonly board: Board;
  private readonly places: readonly number[];
  private readonly random: Random;
  private readonly allowsWhatIfs: boolean;
  private readonly preferences: Preferences;
  private readonly proof: Proof;
  private readonly nearby: NearbyReasoner;
  private readonly mix: readonly number[];
  private readonly counts: Int32Array;
  /** The score of the digits, and the edges that they leave undecided. */
  private score = -Infinity;
  private undecided: readonly number[] = [];

  constructor(
    { board, places }: CluePattern,
    level: Level,
    random: Random,
    preferences: Preferences,
  ) {
    this.preferences = preferences;
    this.board = { ...board, clues: board.clues.slice() };
    this.places = places;
    this.mix = mixOf(board.mesh);
    this.counts = new Int32Array(this.mix.length);
    this.random = random;
    this.proof = new Proof(this.board, logic);
    this.proof.explaining = false;
    this.nearby = new NearbyReasoner(this.proof, quickToolkit(level));
    this.allowsWhatIfs = level === 'expert';
  }

  /** Chooses the digits near one undecided spot afresh. Returns a puzzle if one turns up; later rounds then find others like it. */
  round(budget: Budget): Solved | undefined {
    return this.proof.within(budget, () => this.refill(budget));
  }

  private refill(budget: Budget): Solved | undefined {
    const { board, proof, random } = this;
    const cells = this.placesToClear();
    const before = cells.map((cell) => this.board.clues[cell]);
    let kept = before;
    for (const cell of cells) this.setDigit(cell, BLANK);
    proof.restart(board);
    board.clues.forEach((clue, cell) => clue !== BLANK && this.nearby.touch(cell));
    this.nearby.finishes();
    const { length, broken } = proof;
    // Reasoning in another order can find a contradiction that was missed before. The places then stay clear.
    if (broken) {
      this.score = -Infinity;
      return undefined;
    }

    let found: Solved | undefined;
    let toBeat = this.score - random.tolerance(this.preferences.oddsOfWorseRound);
    for (let tries = this.score === -Infinity ? 1 : TRIES_PER_ROUND; tries > 0 && !found; tries--) {
      const isClosed = random.shuffled(cells).some((cell) => this.choose(cell));
      found = isClosed ? this.acceptable(proof.marks) : undefined;
      const score = this.scoreNow(
        this.places.filter((cell) => this.board.clues[cell] === BLANK).length,
      );
      // A loop that will not do must not be a place to rest.
      if (found || (!isClosed && !proof.broken && score >= toBeat)) {
        kept = cells.map((cell) => (found?.board ?? board).clues[cell]);
        this.score = toBeat = found ? -Infinity : score;
        this.undecided = found ? [] : edgesMarked(proof.marks, UNKNOWN);
      }
      for (const cell of cells) this.setDigit(cell, BLANK);
      proof.undoTo(length, 0);
    }
    const isNew = String(kept) !== String(before);
    cells.forEach((cell, index) => this.setDigit(cell, kept[index]));
    return found ?? (isNew && this.allowsWhatIfs ? this.ifUnique(budget) : undefined);
  }

  /** Every place that has no digit, and those nearest to one undecided edge. */
  private placesToClear(): number[] {
    const {
      board: { graph, mesh },
      places,
      random,
      undecided,
    } = this;
    const edge = undecided.length > 0 ? random.pick(undecided) : random.below(graph.edgeCount);
    const { x, y } = graph.point(graph.from[edge]);
    const [row, column] = [y + 0.5 - random.fraction(), x + 0.5 - random.fraction()];
    const distances = new Float64Array(mesh.count);
    for (const cell of places) {
      const { centre } = innerCircle(mesh, cell);
      distances[cell] =
        (centre.y - row) * (centre.y - row) + (centre.x - column) * (centre.x - column);
    }
    const count = random.between(FEWEST_CLEARED, MOST_CLEARED + (places.length >> 5));
    return places
      .toSorted((first, second) => distances[first] - distances[second])
      .filter((cell, index) => index < count || this.board.clues[cell] === BLANK);
  }

  /** Puts a digit on the board, and reasons on. Returns whether that closes the loop. */
  private place(cell: number, digit: number): boolean {
    this.setDigit(cell, digit);
    this.nearby.touch(cell);
    return this.nearby.finishes();
  }

  /** Gives a place the digit with which reasoning gets furthest, if any fits. Returns whether that closes the loop. */
  private choose(cell: number): boolean {
    const { proof, random } = this;
    const { length } = proof;
    const [lines, crosses] = [LINE, CROSS].map((mark) =>
      marksAround(proof.board.mesh, proof.marks, cell, mark),
    );
    const highest = proof.board.mesh.sideCounts[cell] - 1;
    const most = Math.min(highest, highest + 1 - crosses);
    let [best, bestScore] = [lines === most ? lines : BLANK, -Infinity];
    for (let digit = lines; digit <= most && lines < most; digit++) {
      if (this.place(cell, digit)) return true;
      const score = proof.broken
        ? -Infinity
        : this.scoreNow(0) -
          this.preferences.careForMix *
            (digit === 0 ? HANDICAP_OF_ZERO : digit === highest ? HANDICAP_OF_HIGHEST : 0) +
          random.tolerance(ODDS_OF_WORSE);
      if (score > bestScore) [best, bestScore] = [digit, score];
      proof.undoTo(length, 0);
    }
    this.setDigit(cell, BLANK);
    if (best !== BLANK && this.place(cell, best)) return true;
    if (proof.broken) {
      this.setDigit(cell, BLANK);
      proof.undoTo(length, 0);
    }
    return false;
  }

  private setDigit(cell: number, digit: number): void {
    if (this.board.clues[cell] !== BLANK) this.counts[this.board.clues[cell]]--;
    if (digit !== BLANK) this.counts[digit]++;
    this.board.clues[cell] = digit;
  }

  private scoreNow(blanks: number): number {
    const { proof, counts, mix } = this;
    let total = 0;
    for (let digit = 0; digit < mix.length; digit++) total += counts[digit];
    let offMix = 0;
    for (let digit = 0; digit < mix.length; digit++) {
      const excess = counts[digit] - mix[digit] * total;
      offMix += excess * excess;
    }
    return (
      proof.length +
      this.preferences.lineBonus * proof.fragments.joins -
      this.preferences.careForMix * COST_OF_MIX * offMix -
      COST_OF_BLANK * blanks
    );
  }

  /** Where named techniques stop short, what-ifs may yet finish. The solver tells more quickly whether they could. */
  private ifUnique(budget: Budget): Solved | undefined {
    const { verdict, solutions } = search(this.board, budget.share(SEARCH_BUDGET));
    return verdict === 'unique' ? this.acceptable(solutions[0]) : undefined;
  }

  /** The puzzle of a loop. Places that have no digit yet take theirs from it. */
  private acceptable(marks: Marks): Solved | undefined {
    const { board } = this;
    const solution = marksWithLines(board.graph, edgesMarked(marks, LINE));
    const clues = board.clues.slice();
    for (const cell of this.places) clues[cell] = linesAround(board, solution, cell);
    const solved = { board: { ...board, clues }, solution };
    return this.preferences.isAcceptable(solved) ? solved : undefined;
  }
}
