import { NONE } from '../../core/lattice.ts';
import { CROSS, LINE, opposite, UNKNOWN, type Marks } from '../../core/marks.ts';
import { IntList } from '../../engine/int-list.ts';
import type { Technique, Toolkit } from '../../engine/reasoning/logic.ts';
import type { Proof } from '../../engine/reasoning/proof.ts';
import { isFinished } from '../../engine/reasoning/reasoner.ts';
import { propagate, scanOnce } from '../../engine/reasoning/settle.ts';
import { refutationLength } from '../../engine/reasoning/what-if.ts';
import { cellsOf } from './cells.ts';

/** Techniques that look over the whole board seldom find anything new after fewer marks than this. */
const MARKS_WORTH_A_SCAN = 8;

/** A set of small numbers that can be drained one at a time. */
class Pending {
  private readonly list = new IntList();
  private readonly holds: Uint8Array;

  constructor(limit: number) {
    this.holds = new Uint8Array(limit);
  }

  add(value: number): void {
    if (this.holds[value] === 0) this.list.push(value);
    this.holds[value] = 1;
  }

  take(): number {
    if (this.list.length === 0) return NONE;
    const value = this.list.items[--this.list.length];
    this.holds[value] = 0;
    return value;
  }
}

/**
 * Carries on a proof that had come to rest, looking only near what has changed since. It may miss
 * a step, which costs a generator a clue that it could have removed, but every step is sound.
 */
export class NearbyReasoner {
  private readonly proof: Proof;
  private readonly toolkit: Toolkit;
  private readonly solution: Marks;
  private readonly reactive: readonly Technique[];
  private readonly local: readonly ((proof: Proof, cell: number) => void)[];
  private readonly global: readonly Technique[];
  private readonly cells: Pending;
  /** Cells whose sides are worth a what-if. */
  private readonly supposable: Pending;
  /** For each edge, the round in which a what-if last led nowhere. */
  private readonly triedIn: Int32Array;
  private round = 0;
  private noticed = 0;

  constructor(proof: Proof, toolkit: Toolkit, solution: Marks) {
    const { techniques } = toolkit;
    this.proof = proof;
    this.toolkit = toolkit;
    this.solution = solution;
    this.reactive = techniques.filter(({ react }) => react);
    this.local = techniques.flatMap(({ atCell }) => atCell ?? []);
    this.global = techniques.filter(({ react, atCell }) => !react && !atCell);
    this.cells = new Pending(proof.board.clues.length);
    this.supposable = new Pending(proof.board.clues.length);
    this.triedIn = new Int32Array(proof.marks.length);
  }

  /** Notes that a cell has been given a clue. */
  touch(cell: number): void {
    const { width } = this.proof.board;
    this.addAround(Math.floor(cell / width), cell % width, 1, 1);
  }

  finishes(): boolean {
    const { proof } = this;
    this.noticed = proof.length;
    this.round++;
    for (let scannedAt = proof.length; ; scannedAt = proof.length) {
      do this.applyPatterns();
      while (this.supposeOnce());
      if (isFinished(proof, this.solution)) return true;
      if (proof.length - scannedAt < MARKS_WORTH_A_SCAN || !scanOnce(proof, this.global, false))
        return false;
    }
  }

  private addAround(row: number, column: number, before: number, after: number): void {
    const { width, height } = this.proof.board;
    const right = Math.min(width - 1, column + after);
    for (
      let y = Math.max(0, row - before), bottom = Math.min(height - 1, row + after);
      y <= bottom;
      y++
    ) {
      for (let x = Math.max(0, column - before); x <= right; x++) this.cells.add(y * width + x);
    }
  }

  private addDot(dot: number): void {
    const { lattice, unknown } = this.proof;
    if (unknown[dot] > 0) this.addAround(lattice.row(dot), lattice.column(dot), 1, 0);
  }

  private applyPatterns(): void {
    const { proof, local } = this;
    const { lattice, trail, marks } = proof;
    for (;;) {
      propagate(proof, this.reactive);
      for (; this.noticed < proof.length; this.noticed++) {
        const edge = trail[this.noticed];
        this.addDot(lattice.from[edge]);
        this.addDot(lattice.to[edge]);
        if (marks[edge] === LINE) this.addDot(proof.joinedEnd[edge]);
        this.round++;
      }
      const cell = this.cells.take();
      if (cell === NONE) return;
      for (let index = 0; index < local.length; index++) local[index](proof, cell);
      if (this.toolkit.whatIfs.length > 0) this.supposable.add(cell);
    }
  }

  private supposeOnce(): boolean {
    const { proof, solution, triedIn } = this;
    const { sides } = cellsOf(proof.lattice);
    for (let cell = this.supposable.take(); cell !== NONE; cell = this.supposable.take()) {
      for (let at = cell * 4; at < cell * 4 + 4; at++) {
        const edge = sides[at];
        if (proof.marks[edge] !== UNKNOWN || triedIn[edge] === this.round) continue;
        triedIn[edge] = this.round;
        const wrong = solution[edge] === LINE ? CROSS : LINE;
        if (refutationLength(proof, edge, wrong, this.toolkit.whatIfs[0]) === Infinity) continue;
        proof.give(edge, opposite(wrong));
        return true;
      }
    }
    return false;
  }
}
