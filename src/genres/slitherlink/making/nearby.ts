import { CROSS, LINE, opposite, UNKNOWN, type Marks } from '../../../core/marks.ts';
import { Pending } from '../../../engine/pending.ts';
import type { Technique, Toolkit } from '../../../engine/reasoning/logic.ts';
import type { Proof } from '../../../engine/reasoning/proof.ts';
import { isFinished } from '../../../engine/reasoning/reasoner.ts';
import { propagate, scan } from '../../../engine/reasoning/settle.ts';
import { refutationLength } from '../../../engine/reasoning/what-if.ts';
import { NONE } from '../../../grid/graph.ts';
import { addCellsNear } from '../techniques/cell-technique.ts';

/** Techniques that look over the whole board seldom find anything new after fewer marks than this. */
const MARKS_WORTH_A_SCAN = 8;

/**
 * Carries on a proof that had come to rest, looking only near what has changed since. It may miss
 * a step, which costs a generator a clue that it could have removed, but every step is sound.
 */
export class NearbyReasoner {
  private readonly proof: Proof;
  private readonly toolkit: Toolkit;
  private readonly solution: Marks | undefined;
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

  /** Without a solution, it takes no what-if. */
  constructor(proof: Proof, toolkit: Toolkit, solution?: Marks) {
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
    this.cells.add(cell);
  }

  finishes(): boolean {
    const { proof } = this;
    this.noticed = proof.length;
    this.round++;
    for (let scannedAt = proof.length; ; scannedAt = proof.length) {
      do this.applyPatterns();
      while (this.supposeOnce());
      if (proof.broken) return false;
      if (isFinished(proof, this.solution)) return true;
      if (
        proof.length - scannedAt < MARKS_WORTH_A_SCAN ||
        !this.global.some((technique) => scan(proof, technique))
      )
        return false;
    }
  }

  private applyPatterns(): void {
    const { proof, local } = this;
    for (;;) {
      propagate(proof, this.reactive);
      for (; this.noticed < proof.length; this.noticed++) {
        addCellsNear(proof, proof.trail[this.noticed], this.cells);
        this.round++;
      }
      if (proof.broken) this.cells.clear();
      const cell = this.cells.take();
      if (cell === NONE) return;
      for (let index = 0; index < local.length; index++) local[index](proof, cell);
      if (this.solution && this.toolkit.whatIfs.length > 0) this.supposable.add(cell);
    }
  }

  private supposeOnce(): boolean {
    const { proof, solution, triedIn } = this;
    const { sides, stride, sideCounts } = proof.board.mesh;
    for (let cell = this.supposable.take(); cell !== NONE; cell = this.supposable.take()) {
      for (let at = cell * stride, end = at + sideCounts[cell]; at < end; at++) {
        const edge = sides[at];
        if (proof.marks[edge] !== UNKNOWN || triedIn[edge] === this.round) continue;
        triedIn[edge] = this.round;
        const wrong = solution?.[edge] === LINE ? CROSS : LINE;
        if (refutationLength(proof, edge, wrong, this.toolkit.whatIfs[0]) === Infinity) continue;
        proof.give(edge, opposite(wrong));
        return true;
      }
    }
    return false;
  }
}
