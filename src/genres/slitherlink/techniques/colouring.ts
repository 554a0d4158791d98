import { CROSS, LINE, UNKNOWN } from '../../../core/marks.ts';
import type { Reason } from '../../../engine/reasoning/ledger.ts';
import type { Technique } from '../../../engine/reasoning/logic.ts';
import type { Proof } from '../../../engine/reasoning/proof.ts';
import { isOpen, MOST_SIDES_AS_BITS } from './cell-technique.ts';
import { shortestWalk } from './walk.ts';

const technique = 'inside-outside';
const failure = 'Then a shaded cell is both inside and outside the loop.';

const SAME_SIDE: Reason = {
  technique,
  text: 'A walk around this edge, through the shaded cells, crosses an even number of lines. It ends on the same side of the loop, so this is a cross.',
  failure,
};

const OPPOSITE_SIDES: Reason = {
  technique,
  text: 'A walk around this edge, through the shaded cells, crosses an odd number of lines. It ends on the other side of the loop, so this is a line.',
  failure,
};

const AT_CLUE: Reason = {
  technique,
  text: (clue) =>
    `The shaded cells show which neighbours of this ${clue} are on the same side of the loop. Its count can then be met only this way.`,
  failure: (clue) =>
    `Then, with the shaded cells inside or outside, the marked ${clue} cannot get its count.`,
};

/** Sorts cells into groups linked by marked edges. Within a group, equal colours are on the same side of the loop. */
class Colours {
  readonly group: Int32Array;
  readonly colour: Uint8Array;
  private readonly proof: Proof;
  /** The marks as they were, since a conclusion may not be its own evidence. */
  private readonly marks: Uint8Array;

  constructor(proof: Proof) {
    const { count, beside } = proof.board.mesh;
    this.proof = proof;
    this.marks = proof.marks.slice();
    const group = (this.group = new Int32Array(count + 1));
    const colour = (this.colour = new Uint8Array(count + 1));
    for (let cell = 0; cell <= count; cell++) group[cell] = cell;
    for (let edge = 0; edge < this.marks.length; edge++) {
      if (this.marks[edge] === UNKNOWN) continue;
      const one = beside[edge * 2];
      const other = beside[edge * 2 + 1];
      const root = this.flatten(one);
      if (root === this.flatten(other)) continue;
      colour[root] = colour[one] ^ colour[other] ^ Number(this.marks[edge] === LINE);
      group[root] = group[other];
    }
    for (let cell = 0; cell <= count; cell++) this.flatten(cell);
  }

  private flatten(cell: number): number {
    const { group, colour } = this;
    while (group[group[cell]] !== group[cell]) {
      colour[cell] ^= colour[group[cell]];
      group[cell] = group[group[cell]];
    }
    return group[cell];
  }

  /** Cites and shades a shortest walk over marked edges between two cells of one group. */
  citeWalk(from: number, to: number): void {
    const { proof, marks } = this;
    if (!proof.explaining) return;
    // In a what-if the marks may contradict each other, and the walk must agree with the colours.
    const { cells, edges } = shortestWalk(
      proof,
      from,
      to,
      (edge, cell, next) =>
        marks[edge] === (this.colour[cell] === this.colour[next] ? CROSS : LINE),
    );
    for (const cell of cells) if (cell !== proof.board.mesh.outside) proof.shade(cell);
    for (const edge of edges) proof.cite(edge);
  }
}

function colourEdges(proof: Proof, colours: Colours): void {
  const { beside } = proof.board.mesh;
  const { group, colour } = colours;
  for (let edge = 0; edge < proof.marks.length && !proof.broken; edge++) {
    const one = beside[edge * 2];
    const other = beside[edge * 2 + 1];
    const mark = colour[one] === colour[other] ? CROSS : LINE;
    if (group[one] !== group[other] || proof.marks[edge] === mark) continue;
    proof.begin(mark === LINE ? OPPOSITE_SIDES : SAME_SIDE);
    colours.citeWalk(one, other);
    proof.conclude(edge, mark);
  }
}

/** Sides of a cell that stand or fall together. Each way to draw them has a bit for each side that is a line. */
interface Bundle {
  readonly sides: number;
  readonly ways: readonly number[];
}

function bitCount(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count++;
  return count;
}

/** The numbers of lines that some bundles can add up to, as bits. */
function totalsOf(bundles: readonly Bundle[]): number {
  return bundles.reduce(
    (totals, { ways }) => ways.reduce((next, way) => next | (totals << bitCount(way)), 0),
    1,
  );
}

/** Tries the ways to draw a cell's sides against its clue and its neighbours' colours. */
function colourClue(proof: Proof, colours: Colours, cell: number): void {
  const { marks, board } = proof;
  const { sides, across, stride, sideCounts } = board.mesh;
  const { group, colour } = colours;
  const [at, count] = [cell * stride, sideCounts[cell]];
  const links: [number, number][] = [];
  for (let first = 0; first < count - 1; first++) {
    if (marks[sides[at + first]] !== UNKNOWN) continue;
    for (let second = first + 1; second < count; second++) {
      if (group[across[at + first]] === group[across[at + second]]) links.push([first, second]);
    }
  }
  if (links.length === 0) return;
  const own = board.mesh.sidesOf(cell);
  const [lines, crosses] = [LINE, CROSS].map((mark) =>
    own.reduce((bits, edge, side) => bits | (Number(marks[edge] === mark) << side), 0),
  );
  const bundles: Bundle[] = [];
  for (let first = 0, bundled = 0; first < count; first++) {
    if ((bundled >> first) & 1) continue;
    let [linked, alike] = [1 << first, 1 << first];
    for (const [one, other] of links) {
      if (one !== first) continue;
      linked |= 1 << other;
      if (colour[across[at + one]] === colour[across[at + other]]) alike |= 1 << other;
    }
    bundled |= linked;
    const ways = [alike, linked ^ alike].filter(
      (way) => ((way & crosses) | ((linked ^ way) & lines)) === 0,
    );
    bundles.push({ sides: linked, ways });
  }
  const clue = board.clues[cell];
  let [mayBeLine, mayBeCross] = [0, 0];
  for (const bundle of bundles) {
    const others = totalsOf(bundles.filter((other) => other !== bundle));
    for (const way of bundle.ways) {
      if ((((others << bitCount(way)) >> clue) & 1) === 0) continue;
      mayBeLine |= way;
      mayBeCross |= bundle.sides ^ way;
    }
  }
  const decided = [...own.keys()].filter(
    (side) => marks[own[side]] === UNKNOWN && !(((mayBeLine & mayBeCross) >> side) & 1),
  );
  if (decided.length === 0) return;
  proof.begin(AT_CLUE);
  proof.citeClue(cell);
  for (const edge of own) proof.cite(edge);
  for (const [one, other] of links) colours.citeWalk(across[at + one], across[at + other]);
  if ((mayBeLine | mayBeCross) === 0) proof.contradict();
  for (const side of decided) proof.conclude(own[side], (mayBeCross >> side) & 1 ? CROSS : LINE);
}

export const COLOURING: Technique = {
  names: [technique],
  scan(proof) {
    const { length, board } = proof;
    proof.spend(board.clues.length);
    const colours = new Colours(proof);
    colourEdges(proof, colours);
    if (proof.length > length) return;
    for (let cell = 0; cell < board.clues.length && !proof.broken; cell++) {
      if (
        board.clues[cell] > 0 &&
        board.mesh.sideCounts[cell] <= MOST_SIDES_AS_BITS &&
        isOpen(proof, cell)
      )
        colourClue(proof, colours, cell);
    }
  },
};
