import { cluedCells, type Board } from '../../core/board.ts';
import type { Budget } from '../../core/budget.ts';
import { NONE } from '../../core/lattice.ts';
import { CROSS, LINE, UNKNOWN, type Marks } from '../../core/marks.ts';
import { Proof } from '../../engine/reasoning/proof.ts';
import { propagate, settle } from '../../engine/reasoning/settle.ts';
import { Solutions, type SearchResult } from '../../engine/search/solutions.ts';
import { crossOnBorder } from '../shared/border.ts';
import { endsBalance } from '../shared/parity.ts';
import { checkRegions } from '../shared/regions.ts';
import { searchByClauses } from './clauses.ts';
import { DIRECT, logic, STRETCHES } from './logic.ts';

/** Drawing from 1 settles most puzzles in about one choice a cell. Past this many, clause learning does better. */
const CHOICES_PER_CELL = 20;

/** Draws on from 1, trying each way in turn. Returns true if nothing was left untried. */
function searchFromStart(
  board: Board,
  budget: Budget,
  given: Marks | undefined,
  solutions: Solutions,
): boolean {
  const proof = new Proof(board, logic);
  const { marks, lattice, fragments, wanted } = proof;
  const start = board.clues.indexOf(1);
  proof.explaining = false;
  if (given?.some((mark, edge) => mark === LINE && marks[edge] === CROSS)) return true;
  given?.forEach((mark, edge) => mark !== UNKNOWN && proof.give(edge, mark));
  settle(proof, DIRECT);

  const tried: { edge: number; length: number }[] = [];
  for (
    let choices = 0;
    choices < CHOICES_PER_CELL * lattice.vertexCount && !budget.exhausted;
    choices++
  ) {
    propagate(proof, DIRECT);
    if (!proof.broken) checkRegions(proof, STRETCHES);
    budget.spend(proof.work, 1, Number(proof.broken));
    proof.work = 0;
    const tip = fragments.mate[start];
    if (!proof.broken && wanted[tip] > 0) {
      const edge = lattice.edgesAt(tip).find((each) => marks[each] === UNKNOWN) ?? NONE;
      tried.push({ edge, length: proof.length });
      proof.give(edge, LINE);
      continue;
    }
    if (!proof.broken) solutions.add(marks);
    const latest = tried.pop();
    if (!latest || solutions.enough) return !latest;
    proof.undoTo(latest.length, 0);
    proof.give(latest.edge, CROSS);
  }
  return false;
}

export function search(board: Board, budget: Budget, given?: Marks): SearchResult {
  const solutions = new Solutions();
  const { lattice, clues } = board;
  const numbered = cluedCells(board).toSorted((first, second) => clues[first] - clues[second]);
  const stretches = numbered.slice(1).map((cell, index) => [numbered[index], cell]);
  if (!endsBalance(lattice, logic.terminals(board)) || crossOnBorder(lattice, stretches))
    return solutions.outcome(true);
  const exhaustive = searchFromStart(board, budget, given, solutions);
  if (exhaustive || solutions.enough || budget.exhausted) return solutions.outcome(exhaustive);
  const outcome = searchByClauses(board, budget, given);
  for (const solution of outcome.solutions) solutions.add(solution);
  return solutions.outcome(outcome.verdict !== 'unknown');
}
