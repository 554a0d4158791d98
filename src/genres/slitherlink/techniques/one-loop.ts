import { BLANK } from '../../../core/board.ts';
import { NONE, perLattice } from '../../../core/lattice.ts';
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

/** Stamps only ever grow, so nothing needs clearing between uses. */
const scratchOf = perLattice(({ vertexCount }) => ({
  stamp: 0,
  stamps: new Float64Array(vertexCount),
  queue: new Int32Array(vertexCount),
  groups: new Int32Array(vertexCount),
}));

/** A line that is not part of the fragment with this end, where one is known to exist. */
function lineElsewhere(proof: Proof, end: number): number {
  const { lattice, marks, trail } = proof;
  const scratch = scratchOf(lattice);
  const own = (scratch.stamps[end] = ++scratch.stamp);
  for (
    let dot = end, edge = proof.lineOn(end, NONE);
    edge !== NONE;
    edge = proof.lineOn(dot, edge)
  ) {
    dot = lattice.otherEnd(edge, dot);
    scratch.stamps[dot] = own;
  }
  // The oldest line is the least likely to add a step to a what-if's chain.
  let at = 0;
  while (marks[trail[at]] !== LINE || scratch.stamps[lattice.from[trail[at]]] === own) at++;
  return trail[at];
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

function guardEnds(proof: Proof, end: number): void {
  const { lattice } = proof;
  const other = proof.fragments.mate[end];
  const apart = Math.abs(other - end);
  if (apart !== 1 && apart !== lattice.columns) return;
  const edge = lattice.edgeBetween(end, other);
  if (proof.markOf(edge) === UNKNOWN && !proof.broken && closesEarly(proof, edge))
    proof.conclude(edge, CROSS);
}

/** Only the edge between a fragment's own two ends can close it. */
export const EARLY_LOOPS: Technique = {
  scan(proof) {
    const { wanted, fragments } = proof;
    for (let dot = 0; dot < wanted.length; dot++)
      if (wanted[dot] === 1 && fragments.mate[dot] > dot) guardEnds(proof, dot);
  },
  react(proof, edge) {
    if (proof.marks[edge] !== LINE || proof.joinedEnd[edge] === NONE) return;
    if (proof.wanted[proof.joinedEnd[edge]] === 1) guardEnds(proof, proof.joinedEnd[edge]);
  },
};

const BOTTLENECK: Reason = {
  technique: 'bottleneck',
  text: 'There are lines on both sides of these two gaps, and no other way between. One loop must go out by one and back by the other.',
};

/** If two edges are all that link two parts of the board, and each part has a line, the loop uses both. */
function tryGaps(proof: Proof, first: number, second: number): void {
  const { lattice, marks } = proof;
  const scratch = scratchOf(lattice);
  const { stamps, queue } = scratch;
  const part = ++scratch.stamp;
  stamps[(queue[0] = lattice.from[first])] = part;
  for (let index = 0, size = 1; index < size; index++) {
    for (let at = queue[index] * 4; at < queue[index] * 4 + 4; at++) {
      const edge = lattice.edges[at];
      if (proof.markOf(edge) === CROSS || edge === first || edge === second) continue;
      if (stamps[lattice.neighbours[at]] !== part)
        stamps[(queue[size++] = lattice.neighbours[at])] = part;
    }
  }
  const isIn = (edge: number): number =>
    Number(stamps[lattice.from[edge]] === part) + Number(stamps[lattice.to[edge]] === part);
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
    const parent = scratchOf(lattice).groups;
    for (let cell = 0; cell <= count; cell++) parent[cell] = cell;
    const isCrossed = new Uint8Array(count + 1);
    const groupOf = (cell: number): number => {
      while (parent[cell] !== cell) cell = parent[cell] = parent[parent[cell]];
      return cell;
    };
    for (let edge = 0; edge < marks.length; edge++) {
      if (marks[edge] !== CROSS) continue;
      const group = groupOf(beside[edge * 2 + 1]);
      parent[groupOf(beside[edge * 2])] = group;
      isCrossed[group] = 1;
    }
    const gaps = new Map<number, number>();
    for (let edge = 0; edge < marks.length && proof.length === length; edge++) {
      if (marks[edge] !== UNKNOWN) continue;
      const one = groupOf(beside[edge * 2]);
      const other = groupOf(beside[edge * 2 + 1]);
      // Two cells that no cross touches share just this edge.
      if (!isCrossed[one] && !isCrossed[other]) continue;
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
