import { NONE, perLattice } from '../../core/lattice.ts';
import { CROSS, LINE, opposite, UNKNOWN } from '../../core/marks.ts';
import type { Reason } from '../../engine/reasoning/ledger.ts';
import type { Technique } from '../../engine/reasoning/logic.ts';
import type { Proof } from '../../engine/reasoning/proof.ts';
import { suppose } from '../../engine/reasoning/what-if.ts';

/**
 * A *port* is an open end of a fragment that has a number. A *stretch* is a piece of path still to
 * be drawn between two ports. A *region* is a connected set of unfinished cells without ports.
 */
export interface Stretches {
  /** The stretch that may start at a port, and the one that may finish there; 0 for none. */
  readonly startingAt: (proof: Proof, port: number) => number;
  readonly finishingAt: (proof: Proof, port: number) => number;
  /** A region that no stretch can fill; a stretch with no route; and an edge that a route needs. */
  readonly pocket: Reason;
  readonly cutOff: Reason;
  readonly bottleneck: Reason;
}

/** Stamps only ever grow, so nothing needs clearing between checks. */
const scratchOf = perLattice(({ vertexCount }) => ({
  stamp: 0,
  seen: new Float64Array(vertexCount),
  started: new Float64Array(vertexCount + 1),
  finished: new Float64Array(vertexCount + 1),
  served: new Float64Array(vertexCount + 1),
  starts: new Int32Array(vertexCount),
  finishes: new Int32Array(vertexCount),
  queue: new Int32Array(vertexCount),
  ports: new Int32Array(vertexCount),
}));

/** Cites what hems in everything that can be reached from some cells, and shades it. */
function citeReach(proof: Proof, origins: readonly number[]): void {
  const { lattice, wanted, fragments } = proof;
  const reached = new Set(origins);
  for (const cell of reached) {
    proof.shade(cell);
    proof.citeFragment(cell);
    if (fragments.label[cell] === 0) reached.add(fragments.mate[cell]);
    for (const edge of lattice.edgesAt(cell)) {
      const neighbour = lattice.otherEnd(edge, cell);
      if (proof.marks[edge] !== UNKNOWN) proof.cite(edge);
      else if (wanted[neighbour] === 0) proof.citeAround(neighbour, LINE);
      else if (fragments.label[neighbour] > 0) proof.citeFragment(neighbour);
      else reached.add(neighbour);
    }
  }
}

/** Breaks the proof if a region can be filled by no stretch, or a stretch has no region to run through. */
export function checkRegions(proof: Proof, stretches: Stretches): void {
  const { lattice, wanted, marks } = proof;
  const { label, mate } = proof.fragments;
  const scratch = scratchOf(lattice);
  const { seen, started, finished, served, starts, finishes, queue, ports } = scratch;
  const check = ++scratch.stamp;
  let portCount = 0;
  for (let cell = 0; cell < lattice.vertexCount; cell++) {
    if (wanted[cell] === 0 || label[cell] === 0) continue;
    ports[portCount++] = cell;
    starts[cell] = stretches.startingAt(proof, cell);
    finishes[cell] = stretches.finishingAt(proof, cell);
  }
  proof.work += lattice.vertexCount >> 3;

  for (let origin = 0; origin < lattice.vertexCount; origin++) {
    if (wanted[origin] === 0 || label[origin] > 0 || seen[origin] === check) continue;
    const region = ++scratch.stamp;
    let usable = false;
    let size = 0;
    seen[(queue[size++] = origin)] = check;
    for (let index = 0; index < size; index++) {
      const cell = queue[index];
      if (seen[mate[cell]] !== check) seen[(queue[size++] = mate[cell])] = check;
      for (let at = cell * 4; at < cell * 4 + 4; at++) {
        const next = lattice.neighbours[at];
        if (
          next === NONE ||
          seen[next] === check ||
          wanted[next] === 0 ||
          marks[lattice.edges[at]] !== UNKNOWN
        )
          continue;
        if (label[next] === 0) {
          seen[(queue[size++] = next)] = check;
          continue;
        }
        const start = starts[next];
        const finish = finishes[next];
        started[start] = finished[finish] = region;
        const startServed = start > 0 && finished[start] === region;
        const finishServed = finish > 0 && started[finish] === region;
        if (startServed) served[start] = check;
        if (finishServed) served[finish] = check;
        usable ||= startServed || finishServed;
      }
    }
    if (usable || !proof.board.cover) continue;
    proof.begin(stretches.pocket);
    if (proof.explaining) citeReach(proof, [origin]);
    return proof.contradict();
  }

  for (let index = 0; index < portCount; index++) {
    const port = ports[index];
    for (let at = port * 4; at < port * 4 + 4; at++) {
      const next = lattice.neighbours[at];
      const isOpenPort =
        next !== NONE &&
        wanted[next] > 0 &&
        label[next] > 0 &&
        marks[lattice.edges[at]] === UNKNOWN;
      if (isOpenPort && finishes[next] === starts[port]) served[starts[port]] = check;
    }
  }
  for (let index = 0; index < portCount; index++) {
    const stretch = starts[ports[index]];
    if (stretch === 0 || served[stretch] === check) continue;
    proof.begin(stretches.cutOff);
    proof.citeClue(proof.labelled[label[ports[index]]]);
    if (proof.explaining)
      citeReach(
        proof,
        [...ports.subarray(0, portCount)].filter((port) => starts[port] === stretch),
      );
    return proof.contradict();
  }
}

/** Rules out one mark if it would break the regions at once, with nothing drawn in between. */
function lookAhead(proof: Proof, stretches: Stretches, edge: number, mark: number): void {
  const { length, surveying, explaining } = proof;
  const first = proof.ledger.count;
  proof.surveying = false;
  suppose(proof, edge, mark);
  if (!proof.broken) checkRegions(proof, stretches);
  const failure = proof.broken ? proof.ledger.reasons[proof.ledger.count - 1] : undefined;
  const isAboutRegions = failure === stretches.pocket || failure === stretches.cutOff;
  const found =
    isAboutRegions && explaining
      ? proof.ledger.step(proof.board, proof.ledger.count - 1)
      : undefined;
  proof.undoTo(length, first);
  proof.surveying = surveying;
  if (!isAboutRegions) return;

  const needed = failure === stretches.pocket ? POCKET_NEEDS_EDGE : stretches.bottleneck;
  proof.begin(mark === LINE ? failure : needed);
  for (const cell of found?.evidence.clues ?? []) proof.citeClue(cell);
  for (const cited of found?.evidence.edges ?? []) proof.cite(cited);
  for (const cell of found?.area ?? []) proof.shade(cell);
  proof.conclude(edge, opposite(mark));
}

const POCKET_NEEDS_EDGE: Reason = {
  technique: 'pocket',
  text: 'Without a line here, no path could fill the shaded area and get out again.',
};

/** Finds the contradiction only; a what-if ends with it. */
export function regionCheck(stretches: Stretches): Technique {
  return { scan: (proof) => checkRegions(proof, stretches) };
}

/** Pockets, stretches cut off, and bottlenecks, as deductions of their own. */
export function regionTechnique(stretches: Stretches): Technique {
  return {
    scan(proof) {
      const { length, marks } = proof;
      checkRegions(proof, stretches);
      // Simpler techniques get their turn after each find, or later finds would restate theirs.
      for (let edge = 0; edge < marks.length && !proof.broken && proof.length === length; edge++) {
        for (let mark = LINE; mark <= CROSS && marks[edge] === UNKNOWN; mark++)
          lookAhead(proof, stretches, edge, mark);
      }
    },
  };
}
