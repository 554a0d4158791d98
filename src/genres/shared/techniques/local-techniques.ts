import { NONE } from '../../../grid/graph.ts';
import { CROSS, LINE, UNKNOWN } from '../../../core/marks.ts';
import type { Reason } from '../../../engine/reasoning/ledger.ts';
import type { Technique } from '../../../engine/reasoning/logic.ts';
import type { Objection, Proof } from '../../../engine/reasoning/proof.ts';

/** The `rescan` of a technique whose `react` misses nothing. */
export function alreadyReacted(): void {}

/** Makes a technique of a rule that looks at one vertex and its edges. */
export function atEachVertex(
  name: string,
  look: (proof: Proof, vertex: number) => void,
): Technique {
  return {
    names: [name],
    scan(proof) {
      for (let vertex = 0; vertex < proof.graph.vertexCount; vertex++) look(proof, vertex);
    },
    react(proof, edge) {
      look(proof, proof.graph.from[edge]);
      look(proof, proof.graph.to[edge]);
    },
  };
}

/** How a genre words the counting of lines at a vertex. */
export interface DegreeReasons {
  /** It has its two lines; or it is a terminal, and has its one. */
  readonly full: Reason;
  readonly terminalFull: Reason;
  /** A line has arrived, and has just one way on. Each of these three fails if there are too few ways. */
  readonly oneWayOn: Reason;
  readonly terminalOneWay: Reason;
  readonly twoWays: Reason;
  /** It may stay empty, and has a way in but no way out. */
  readonly deadEnd: Reason;
  /** Other words for the lines at some vertices, in steps of other names. */
  readonly instead?: {
    readonly names: readonly string[];
    readonly at: (proof: Proof, vertex: number) => Reason | undefined;
  };
}

/** Whether a vertex has no choice to spare. This is the hottest test in reasoning, and it mostly fails. */
function isTight({ wanted, unknown }: Proof, vertex: number): boolean {
  return wanted[vertex] === 0 ? unknown[vertex] > 0 : unknown[vertex] <= wanted[vertex];
}

/** A full vertex crosses its other edges, and a vertex with just enough edges takes them all. */
export function degreeTechnique(
  reasons: DegreeReasons,
  leftOut: readonly string[] = [],
): Technique {
  const isPartial = leftOut.length > 0;
  const look = (proof: Proof, vertex: number): void => {
    const wanted = proof.wanted[vertex];
    const unknown = proof.unknown[vertex];
    const { board } = proof;
    const isTerminal = proof.capacity[vertex] === 1;
    const mayStayEmpty = wanted === 2 && !board.genre.visitsAll(board);
    if (mayStayEmpty && unknown !== 1) return;

    let reason = isTerminal ? reasons.terminalFull : reasons.full;
    if (mayStayEmpty) reason = reasons.deadEnd;
    else if (wanted > 0) {
      const usual =
        wanted === 2 ? reasons.twoWays : isTerminal ? reasons.terminalOneWay : reasons.oneWayOn;
      reason = ((proof.explaining || isPartial) && reasons.instead?.at(proof, vertex)) || usual;
    }
    if (isPartial && leftOut.includes(reason.technique)) return;
    proof.begin(reason);
    proof.pointAt(vertex);
    if (isTerminal) proof.citeClue(vertex);
    proof.citeAround(vertex, LINE);
    if (wanted > 0) proof.citeAround(vertex, CROSS);
    if (wanted === 0 || mayStayEmpty) proof.concludeAround(vertex, CROSS);
    else if (unknown === wanted) proof.concludeAround(vertex, LINE);
    else proof.contradict();
  };
  return {
    names: [reasons.full.technique, ...(reasons.instead?.names ?? [])].filter(
      (name) => !leftOut.includes(name),
    ),
    without: (name) => degreeTechnique(reasons, [...leftOut, name]),
    rescan: alreadyReacted,
    scan(proof) {
      for (let vertex = 0; vertex < proof.wanted.length; vertex++)
        if (isTight(proof, vertex)) look(proof, vertex);
    },
    react(proof, edge) {
      const { from, to } = proof.graph;
      if (isTight(proof, from[edge])) look(proof, from[edge]);
      if (isTight(proof, to[edge])) look(proof, to[edge]);
    },
  };
}

/** Crosses each edge between two ends that an objection forbids. */
export function objectionTechnique(names: readonly string[], objection: Objection): Technique {
  const guardEdge = (proof: Proof, edge: number): void => {
    const { graph, wanted } = proof;
    if (proof.markOf(edge) !== UNKNOWN || proof.broken) return;
    if (wanted[graph.from[edge]] > 0 && wanted[graph.to[edge]] > 0 && objection(proof, edge)) {
      proof.conclude(edge, CROSS);
    }
  };
  const guardEnd = (proof: Proof, end: number): void => {
    if (proof.wanted[end] === 0) return;
    const { edges, stride } = proof.graph;
    for (let at = end * stride; at < (end + 1) * stride; at++) guardEdge(proof, edges[at]);
  };
  return {
    names,
    rescan: alreadyReacted,
    scan(proof) {
      for (let edge = 0; edge < proof.marks.length; edge++) guardEdge(proof, edge);
    },
    react(proof, edge) {
      if (proof.marks[edge] !== LINE || proof.joinedEnd[edge] === NONE) return;
      const end = proof.joinedEnd[edge];
      guardEnd(proof, end);
      guardEnd(proof, proof.fragments.mate[end]);
    },
    without: (name) =>
      objectionTechnique(
        names.filter((each) => each !== name),
        (proof, edge) => objection(proof, edge) && proof.latest?.technique !== name,
      ),
  };
}

/** Begins a step about joining the fragments at the two ends of an edge, and cites both, or each as far as so many numbers. */
export function beginAboutJoin(proof: Proof, reason: Reason, edge: number, numbers?: number): true {
  const from = proof.graph.from[edge];
  const to = proof.graph.to[edge];
  proof.begin(reason);
  proof.pointAt(from);
  proof.pointAt(to);
  proof.citeFragment(from, numbers);
  if (!proof.fragments.closes(edge)) proof.citeFragment(to, numbers);
  return true;
}
