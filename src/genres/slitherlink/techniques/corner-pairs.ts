import { BLANK } from '../../../core/board.ts';
import { NONE } from '../../../grid/graph.ts';
import { CROSS, LINE, UNKNOWN } from '../../../core/marks.ts';
import { IntList } from '../../../engine/int-list.ts';
import type { Reason } from '../../../engine/reasoning/ledger.ts';
import type { Proof } from '../../../engine/reasoning/proof.ts';
import { cellsOf, sidesOf } from '../cells.ts';
import { atEachCell } from './cell-technique.ts';

/**
 * A corner pair is two edges that meet at a right angle. What is known of one is a set of counts,
 * with bit n for "may hold n lines". A dot ties a pair to the one facing it, and a clue ties a pair
 * to its opposite corner, so knowledge travels along a diagonal.
 */
const ZERO = 1;
const ONE = 2;
const TWO = 4;
const ANY = ZERO | ONE | TWO;

function countsOf(proof: Proof, first: number, second: number): number {
  const one = proof.markOf(first);
  const other = proof.markOf(second);
  const unknown = Number(one === UNKNOWN) + Number(other === UNKNOWN);
  return ((2 << unknown) - 1) << (Number(one === LINE) + Number(other === LINE));
}

/** A dot has no lines or two. */
function acrossDot(counts: number): number {
  return (counts & ONE) | (counts & ZERO ? ZERO | TWO : 0) | (counts & TWO ? ZERO : 0);
}

function acrossClue(counts: number, clue: number): number {
  let result = 0;
  for (let lines = 0; lines <= Math.min(clue, 2); lines++)
    if (counts & (1 << lines)) result |= 1 << (clue - lines);
  return result & ANY;
}

const AMOUNTS = [
  '',
  'no line',
  'one line',
  'at most one line',
  'two lines',
  'two lines or none',
  'at least one line',
  'any lines',
];

/** `isBeyond` says that the pair decided lies past the last dot, and not on the last clue's own cell. */
function reasonFor(start: number, end: number, isBeyond: boolean): Reason {
  return {
    technique: 'corner-pairs',
    text(...numbers) {
      const isChain = numbers.length > 1;
      const given = `${isChain ? 'The first' : 'This'} ${numbers[0]} has ${AMOUNTS[start]} at the corner opposite the marked dot.`;
      const place = isBeyond
        ? 'beyond the dot'
        : `for the ${isChain ? 'last ' : ''}${numbers.at(-1)} at the dot`;
      return `${given} ${isChain ? 'Counting along, that' : 'That'} leaves ${AMOUNTS[end]} ${place}.`;
    },
    failure: 'Then the counts along the marked diagonal cannot all be met.',
  };
}

/** What the walk in hand has passed, and what it knew of its first corner. */
const clues = new IntList();
const edges = new IntList();
let firstCounts = ANY;

function pass(first: number, second: number): void {
  edges.push(first);
  edges.push(second);
}

/** Concludes whatever some counts settle about a pair at a dot. Returns whether they settle anything. */
function decides(
  proof: Proof,
  counts: number,
  dot: number,
  first: number,
  second: number,
): boolean {
  const marked = countsOf(proof, first, second);
  const left = counts & marked;
  const fewest = marked & -marked;
  const most = marked & ~(marked >> 1);
  if (left !== 0 && (fewest === most || (left !== fewest && left !== most))) return false;
  const isBeyond = !sidesOf(proof.lattice, clues.items[clues.length - 1]).includes(first);
  proof.begin(reasonFor(firstCounts, counts, isBeyond));
  proof.pointAt(dot);
  pass(first, second);
  for (let index = 0; index < clues.length; index++) proof.citeClue(clues.items[index]);
  for (let index = 0; index < edges.length; index++) proof.cite(edges.items[index]);
  if (left === 0) proof.contradict();
  for (const edge of [first, second]) {
    if (edge !== NONE && proof.marks[edge] === UNKNOWN)
      proof.conclude(edge, left === most ? LINE : CROSS);
  }
  return true;
}

/** Starts at the dot behind a clue, and goes on through clues while it has something to carry. */
function walk(proof: Proof, start: number, corner: number): void {
  const { lattice, board } = proof;
  const { sides, corners, across, outside } = cellsOf(lattice);
  const left = corner;
  const right = (corner + 1) & 3;
  const behind = corners[start * 4 + (corner ^ 2)];
  clues.clear();
  edges.clear();
  pass(lattice.edges[behind * 4 + (left ^ 2)], lattice.edges[behind * 4 + (right ^ 2)]);
  let counts = acrossDot(countsOf(proof, edges.items[0], edges.items[1]));
  for (let cell = start; cell !== outside && board.clues[cell] !== BLANK;) {
    const clue = board.clues[cell];
    const dot = corners[cell * 4 + corner];
    const nearLeft = sides[cell * 4 + (left ^ 2)];
    const nearRight = sides[cell * 4 + (right ^ 2)];
    const farLeft = sides[cell * 4 + left];
    const farRight = sides[cell * 4 + right];
    clues.push(cell);
    if (cell !== start) proof.spend(1);
    pass(nearLeft, nearRight);
    counts &= countsOf(proof, nearLeft, nearRight);
    if (cell === start) firstCounts = counts & acrossClue(ANY, clue);
    counts = acrossClue(counts, clue);
    if (decides(proof, counts, dot, farLeft, farRight)) return;
    pass(farLeft, farRight);
    const marked = countsOf(proof, farLeft, farRight);
    // With nothing to add to the marks, the walk from the next cell says the same more briefly.
    if (acrossDot(counts & marked) === acrossDot(marked)) return;
    counts = acrossDot(counts & marked);
    if (decides(proof, counts, dot, lattice.edges[dot * 4 + left], lattice.edges[dot * 4 + right]))
      return;
    const beside = across[cell * 4 + left];
    cell = beside === outside ? outside : across[beside * 4 + right];
  }
}

function walkFrom(proof: Proof, cell: number): void {
  for (let corner = 0; corner < 4 && proof.board.clues[cell] > 0; corner++)
    walk(proof, cell, corner);
}

/** Also walks from the clues behind it on each diagonal, as their walks may pass through it. */
function walkAcross(proof: Proof, cell: number): void {
  const { corners, around, outside } = cellsOf(proof.lattice);
  for (let corner = 0; corner < 4; corner++) {
    for (let start = cell; start !== outside && proof.board.clues[start] > 0;) {
      walk(proof, start, corner);
      const behind = corners[start * 4 + (corner ^ 2)];
      start = proof.unknown[behind] > 0 ? around[behind * 4 + corner] : outside;
    }
  }
}

export const CORNER_PAIRS = atEachCell(['corner-pairs'], walkFrom, walkAcross);
