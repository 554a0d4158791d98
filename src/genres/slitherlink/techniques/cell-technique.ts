import { NONE, perLattice } from '../../../grid/graph.ts';
import { LINE } from '../../../core/marks.ts';
import { Pending } from '../../../engine/pending.ts';
import type { Technique } from '../../../engine/reasoning/logic.ts';
import type { Proof } from '../../../engine/reasoning/proof.ts';
import { cellsOf } from '../cells.ts';

/** Whether any edge at a cell's corners is unknown. Scans pass over the other cells. */
export function isOpen({ unknown, board: { width } }: Proof, cell: number): boolean {
  const top = cell + ((cell / width) | 0);
  return (
    (unknown[top] | unknown[top + 1] | unknown[top + width + 1] | unknown[top + width + 2]) !== 0
  );
}

function addCellsAround({ lattice }: Proof, dot: number, cells: Pending): void {
  const { around, outside } = cellsOf(lattice);
  for (let at = dot * 4; at < dot * 4 + 4; at++) if (around[at] !== outside) cells.add(around[at]);
}

/** Adds the cells at which a new mark may allow a step: those that touch it, or an end of the strand that it has lengthened. */
export function addCellsNear(proof: Proof, edge: number, cells: Pending): void {
  const { lattice, marks, joinedEnd, fragments } = proof;
  addCellsAround(proof, lattice.from[edge], cells);
  addCellsAround(proof, lattice.to[edge], cells);
  if (marks[edge] === LINE && joinedEnd[edge] !== NONE && proof.wanted[joinedEnd[edge]] === 1) {
    addCellsAround(proof, joinedEnd[edge], cells);
    addCellsAround(proof, fragments.mate[joinedEnd[edge]], cells);
  }
}

const pendingOf = perLattice(({ vertexCount }) => new Pending(vertexCount));

type Look = (proof: Proof, cell: number) => void;

/**
 * Makes a technique of a rule that looks from one cell. A scan of the whole board looks from every cell. After a
 * change, `lookAround` must find each step in which a cell takes any part.
 */
export function atEachCell(names: readonly string[], look: Look, lookAround: Look): Technique {
  const atCell: Look = (proof, cell) => {
    if (!isOpen(proof, cell)) return;
    proof.spend(1);
    lookAround(proof, cell);
  };
  return {
    names,
    atCell,
    scan(proof) {
      for (let cell = 0; cell < proof.board.clues.length && !proof.broken; cell++)
        if (isOpen(proof, cell)) look(proof, cell);
    },
    rescan(proof, since) {
      const cells = pendingOf(proof.lattice);
      cells.clear();
      for (let at = since; at < proof.length; at++) addCellsNear(proof, proof.trail[at], cells);
      for (let cell = cells.take(); cell !== NONE && !proof.broken; cell = cells.take())
        atCell(proof, cell);
    },
  };
}
