import { BLANK, isSquare, walledGraph, type SquareBoard } from '../../../core/board.ts';
import { CROSS, LINE, UNKNOWN } from '../../../core/marks.ts';
import type { Reason } from '../../../engine/reasoning/ledger.ts';
import type { Technique } from '../../../engine/reasoning/logic.ts';
import type { Proof } from '../../../engine/reasoning/proof.ts';
import { NONE } from '../../../grid/graph.ts';
import type { SquareGrid } from '../../../grid/square.ts';
import { atEachVertex } from '../../shared/techniques/local-techniques.ts';

// A bend leaves a cell in a direction, `first`, and in the next one clockwise. All of this rests on the premise.

const CORNER: Reason = {
  technique: 'corner',
  premise: true,
  text: 'No path touches itself in this puzzle, so the cell inside this bend belongs to another path, which bends the same way.',
  failure: 'Then the cell inside the marked bend can be filled only by a path touching itself.',
};

/** Any four cells in a ring will do, even through a warp. A bridge is in no such ring. */
type SquareProof = Proof & { readonly graph: SquareGrid; readonly board: SquareBoard };

function applies(proof: Proof): proof is SquareProof {
  return proof.premise && proof.board.cover && isSquare(proof.board);
}

function arm({ graph }: SquareProof, cell: number, direction: number): number {
  return graph.edgeFrom(cell, direction & 3);
}

/**
 * The cell inside a bend, if it has no number. Such a cell can join neither arm, and so must bend the same way.
 * That holds only in an open block: a wall would let the cell belong to the same path without touching it.
 */
function blankInside({ board }: SquareProof, cell: number, first: number): number {
  const inside = walledGraph(board).diagonal(cell, first);
  return inside !== NONE && board.clues[inside] === BLANK ? inside : NONE;
}

export const CORNERS: Technique = atEachVertex('corner', (proof, cell) => {
  if (proof.wanted[cell] !== 0 || !applies(proof)) return;
  for (let first = 0; first < 4; first++) {
    if (
      proof.markOf(arm(proof, cell, first)) !== LINE ||
      proof.markOf(arm(proof, cell, first + 1)) !== LINE
    )
      continue;
    const inside = blankInside(proof, cell, first);
    if (inside === NONE) return;
    proof.begin(CORNER);
    proof.pointAt(cell);
    proof.citeAround(cell, LINE);
    proof.conclude(arm(proof, inside, first), LINE);
    proof.conclude(arm(proof, inside, first + 1), LINE);
  }
});

/** The direction in which a cell has a mark, or the border, that keeps it from bending; NONE if it can bend. */
function obstacleAt(proof: SquareProof, cell: number, first: number): number {
  for (let turn = 0; turn < 4; turn++)
    if (proof.markOf(arm(proof, cell, first + turn)) === (turn < 2 ? CROSS : LINE))
      return first + turn;
  return NONE;
}

/** The edge that is decided if a cell may not bend: its missing arm, or its only other way. */
function decidedWithout(proof: SquareProof, cell: number, first: number): number {
  const { wanted, unknown, marks } = proof;
  if (obstacleAt(proof, cell, first) !== NONE || (wanted[cell] === 2 && unknown[cell] !== 3))
    return NONE;
  const start = wanted[cell] === 1 ? first : first + 2;
  const edge = arm(proof, cell, start);
  return edge !== NONE && marks[edge] === UNKNOWN ? edge : arm(proof, cell, start + 1);
}

/** Rules out each bend that would force an impossible one, at most `reach` cells further along its diagonal. */
function ruleOutBends(technique: string, reach: number, because: string): Technique {
  const reasonFor = (verdict: string): Reason => ({
    technique,
    premise: true,
    text: `${because} ${verdict}`,
  });
  const [noTurn, thirdWay] = [
    'So the path does not turn there.',
    'So the cell at the bend uses its third way.',
  ].map(reasonFor);

  const look = (proof: SquareProof, cell: number, first: number): void => {
    const decided = decidedWithout(proof, cell, first);
    if (decided === NONE) return;
    let blocked = blankInside(proof, cell, first);
    for (let steps = 1; blocked !== NONE && obstacleAt(proof, blocked, first) === NONE; steps++) {
      proof.spend(1);
      // Through warps, a diagonal may come round to where it began.
      blocked = steps < reach && blocked !== cell ? blankInside(proof, blocked, first) : NONE;
    }
    if (blocked === NONE) return;
    const hasLine = proof.wanted[cell] === 1;
    proof.begin(hasLine ? noTurn : thirdWay);
    proof.citeAround(cell, hasLine ? LINE : CROSS);
    for (let between = cell; between !== blocked; between = blankInside(proof, between, first)) {
      if (between !== cell) proof.shade(between);
      proof.showTried(arm(proof, between, first));
      proof.showTried(arm(proof, between, first + 1));
    }
    proof.pointAt(blocked);
    proof.cite(arm(proof, blocked, obstacleAt(proof, blocked, first)));
    proof.conclude(decided, hasLine ? CROSS : LINE);
  };
  return {
    names: [technique],
    scan(proof) {
      const { wanted, capacity, length } = proof;
      if (!applies(proof)) return;
      // Where the steps are read, simpler techniques get their turn after each find.
      for (
        let cell = 0;
        cell < wanted.length && !(proof.explaining && proof.length > length);
        cell++
      )
        for (let first = 0; first < 4 && wanted[cell] > 0 && capacity[cell] === 2; first++)
          look(proof, cell, first);
    },
  };
}

export const BLOCKED_BENDS = ruleOutBends(
  'blocked-bend',
  1,
  'No path touches itself here, so the cell inside the dotted bend would have to bend the same way, and it cannot.',
);

export const DIAGONALS = ruleOutBends(
  'diagonal',
  Infinity,
  'The dotted bend would repeat along its diagonal, with no number to stop it, until the marked cell, which cannot bend that way.',
);
