import { NONE } from '../../../grid/graph.ts';
import { CROSS, UNKNOWN } from '../../../core/marks.ts';
import type { Reason } from '../../../engine/reasoning/ledger.ts';
import type { Proof } from '../../../engine/reasoning/proof.ts';
import { cellsOf, sidesOf } from '../cells.ts';
import { atEachCell, isOpen } from './cell-technique.ts';
import { citeWitness, nearestWitness } from './witness.ts';

const technique = 'linked-by-three';
const ENDING =
  'So the two marked dots are linked already, and a line between them would close the loop too early.';

const BY_ONE: Reason = {
  technique,
  text: `However it is drawn, a 3 links all four of its corners. ${ENDING}`,
};
const BY_TWO: Reason = {
  technique,
  text: `However they are drawn, these 3s each link their four corners. ${ENDING}`,
};

/** The dots that a 3 links: at 0 to 3 its corners, and four places on, the far end of any strand that ends at that corner. */
const PLACES = 8;
const own = new Int32Array(PLACES);
const others = new Int32Array(PLACES);

/** Fills in the dots that a 3 links. Returns whether any strand leads away from it. */
function findLinked(
  { lattice, wanted, fragments }: Proof,
  cell: number,
  dots: Int32Array,
): boolean {
  const { corners } = cellsOf(lattice);
  let hasStrand = false;
  for (let corner = 0; corner < 4; corner++) dots[corner] = corners[cell * 4 + corner];
  for (let corner = 0; corner < 4; corner++) {
    const far = wanted[dots[corner]] === 1 ? fragments.mate[dots[corner]] : NONE;
    const leadsAway =
      far !== NONE && far !== dots[0] && far !== dots[1] && far !== dots[2] && far !== dots[3];
    dots[corner + 4] = leadsAway ? far : NONE;
    hasStrand ||= leadsAway;
  }
  return hasStrand;
}

function unknownEdgeBetween({ lattice, marks }: Proof, dot: number, other: number): number {
  const apart = Math.abs(dot - other);
  if (other === NONE || (apart !== 1 && apart !== lattice.columns)) return NONE;
  const edge = lattice.edgeBetween(dot, other);
  return edge !== NONE && marks[edge] === UNKNOWN ? edge : NONE;
}

/** Crosses an edge whose dots are linked by some 3s, and by the strands that have these ends. */
function cross(
  proof: Proof,
  edge: number,
  cells: readonly number[],
  ends: readonly number[],
): void {
  const { lattice } = proof;
  const sides = cells.flatMap((cell) => sidesOf(lattice, cell));
  if (sides.includes(edge)) return;
  const strands = ends.flatMap((end) => proof.fragmentFrom(end));
  const witness = nearestWitness(
    proof,
    lattice.from[edge],
    [edge, ...sides, ...strands],
    false,
    (clue, among) => clue > among,
  );
  if (!witness) return;
  proof.begin(cells.length > 1 ? BY_TWO : BY_ONE);
  proof.pointAt(lattice.from[edge]);
  proof.pointAt(lattice.to[edge]);
  for (const cell of cells) proof.citeClue(cell);
  for (const line of strands) proof.cite(line);
  citeWitness(proof, witness);
  proof.conclude(edge, CROSS);
}

function strandTo(dots: Int32Array, place: number): number[] {
  return place < 4 ? [] : [dots[place]];
}

/** Follows the strand at one place of a 3 to a second 3, and looks for an edge that leads back. */
function lookBeyond(proof: Proof, cell: number, via: number, second: number): void {
  findLinked(proof, second, others);
  for (let place = 0; place < PLACES; place++) {
    for (let other = 0; other < PLACES && place !== via && own[place] !== NONE; other++) {
      const edge =
        others[other] === own[via - 4]
          ? NONE
          : unknownEdgeBetween(proof, own[place], others[other]);
      if (edge !== NONE)
        cross(
          proof,
          edge,
          [cell, second],
          [own[via], ...strandTo(own, place), ...strandTo(others, other)],
        );
    }
  }
}

function look(proof: Proof, cell: number, isScan: boolean): void {
  const { clues } = proof.board;
  if (clues[cell] !== 3 || !findLinked(proof, cell, own)) return;
  const { around, outside } = cellsOf(proof.lattice);
  for (let place = 4; place < PLACES; place++) {
    for (let other = 0; other < place && own[place] !== NONE; other++) {
      // An edge back to the strand's own corner needs no 3.
      const edge = other === place - 4 ? NONE : unknownEdgeBetween(proof, own[place], own[other]);
      if (edge !== NONE) cross(proof, edge, [cell], [own[place], ...strandTo(own, other)]);
    }
  }
  for (let via = 4; via < PLACES; via++) {
    for (let corner = 0; corner < 4 && own[via] !== NONE; corner++) {
      const second = around[own[via] * 4 + corner];
      if (
        second !== outside &&
        clues[second] === 3 &&
        !(isScan && second < cell) &&
        isOpen(proof, second)
      )
        lookBeyond(proof, cell, via, second);
    }
  }
}

/** A 3 is as good as a piece of line, so a loop can close early through one or two of them. */
export const LINKING_THREES = atEachCell(
  [technique],
  (proof, cell) => look(proof, cell, true),
  (proof, cell) => look(proof, cell, false),
);
