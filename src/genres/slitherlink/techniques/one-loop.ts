import { BLANK } from '../../../core/board.ts';
import { NONE } from '../../../core/lattice.ts';
import { CROSS, LINE, UNKNOWN } from '../../../core/marks.ts';
import type { Reason } from '../../../engine/reasoning/ledger.ts';
import type { Technique } from '../../../engine/reasoning/logic.ts';
import type { Proof } from '../../../engine/reasoning/proof.ts';
import { beginAboutJoin } from '../../shared/local-techniques.ts';
import { cellsOf, sidesOf } from '../cells.ts';

const LINES_LEFT_OUT: Reason = {
  technique: 'early-loop',
  text: 'Joining these ends would close the loop too early, leaving other lines out of it.',
  failure: 'Then the loop closes too early, leaving other lines out of it.',
};

const CLUE_LEFT_OUT: Reason = {
  technique: 'early-loop',
  text: (clue) =>
    `Joining these ends would close the loop while the marked ${clue} has the wrong count.`,
  failure: (clue) => `Then the loop closes while the marked ${clue} has the wrong count.`,
};

/** A line that is not part of the fragment with this end, where one is known to exist. */
function lineElsewhere(proof: Proof, end: number): number {
  const own = new Set<number>();
  for (
    let dot = end, edge = proof.lineOn(end, NONE);
    edge !== NONE;
    edge = proof.lineOn(dot, edge)
  ) {
    own.add(edge);
    dot = proof.lattice.otherEnd(edge, dot);
  }
  // The oldest line is the least likely to add a step to a what-if's chain.
  let at = 0;
  while (proof.marks[proof.trail[at]] !== LINE || own.has(proof.trail[at])) at++;
  return proof.trail[at];
}

/** Closing the loop ends the puzzle, so it is wrong only if something shows that the puzzle is not over. */
export function closesEarly(proof: Proof, edge: number): boolean {
  const { fragments, marks, lattice, board } = proof;
  if (!fragments.closes(edge)) return false;
  if (fragments.joins >= fragments.size[lattice.from[edge]]) {
    beginAboutJoin(proof, LINES_LEFT_OUT, edge);
    if (proof.explaining) proof.cite(lineElsewhere(proof, lattice.from[edge]));
    return true;
  }
  const unmet = board.clues.findIndex(
    (clue, cell) =>
      clue !== BLANK &&
      sidesOf(lattice, cell).filter((side) => side === edge || marks[side] === LINE).length !==
        clue,
  );
  if (unmet < 0) return false;
  beginAboutJoin(proof, CLUE_LEFT_OUT, edge);
  proof.citeClue(unmet);
  return true;
}

const BOTTLENECK: Reason = {
  technique: 'bottleneck',
  text: 'There are lines on both sides of these two gaps, and no other way between. One loop must go out by one and back by the other.',
};

/** If two edges are all that link two parts of the board, and each part has a line, the loop uses both. */
function tryGaps(proof: Proof, first: number, second: number): void {
  const { lattice, marks } = proof;
  const part = new Set([lattice.from[first]]);
  for (const dot of part) {
    for (const edge of lattice.edgesAt(dot)) {
      if (marks[edge] !== CROSS && edge !== first && edge !== second)
        part.add(lattice.otherEnd(edge, dot));
    }
  }
  const isIn = (edge: number): number =>
    Number(part.has(lattice.from[edge])) + Number(part.has(lattice.to[edge]));
  const within = marks.findIndex((mark, edge) => mark === LINE && isIn(edge) === 2);
  const beyond = marks.findIndex((mark, edge) => mark === LINE && isIn(edge) === 0);
  if (within < 0 || beyond < 0 || isIn(first) !== 1 || isIn(second) !== 1) return;
  proof.begin(BOTTLENECK);
  marks.forEach(
    (_, edge) => (isIn(edge) === 1 || edge === within || edge === beyond) && proof.cite(edge),
  );
  proof.conclude(first, LINE);
  proof.conclude(second, LINE);
}

/** Two edges cut the board in two exactly when crosses link the cells on their left, and those on their right. */
export const BOTTLENECKS: Technique = {
  scan(proof) {
    const { marks, lattice, length } = proof;
    const { beside, count } = cellsOf(lattice);
    const parent = Int32Array.from({ length: count + 1 }, (_, cell) => cell);
    const groupOf = (cell: number): number => {
      while (parent[cell] !== cell) cell = parent[cell] = parent[parent[cell]];
      return cell;
    };
    for (let edge = 0; edge < marks.length; edge++) {
      if (marks[edge] === CROSS) parent[groupOf(beside[edge * 2])] = groupOf(beside[edge * 2 + 1]);
    }
    const gaps = new Map<number, number>();
    for (let edge = 0; edge < marks.length && proof.length === length; edge++) {
      if (marks[edge] !== UNKNOWN) continue;
      const one = groupOf(beside[edge * 2]);
      const other = groupOf(beside[edge * 2 + 1]);
      const key = Math.min(one, other) * (count + 1) + Math.max(one, other);
      const earlier = gaps.get(key);
      gaps.set(key, edge);
      if (earlier !== undefined && !shareDot(proof, earlier, edge)) tryGaps(proof, earlier, edge);
    }
  },
};

function shareDot({ lattice: { from, to } }: Proof, first: number, second: number): boolean {
  return from[first] === from[second] || to[first] === from[second] || to[first] === to[second];
}
