import { NONE } from '../../../grid/graph.ts';
import { CROSS, LINE, UNKNOWN } from '../../../core/marks.ts';
import type { Reason } from '../../../engine/reasoning/ledger.ts';
import type { Technique } from '../../../engine/reasoning/logic.ts';
import type { Proof } from '../../../engine/reasoning/proof.ts';

function parityReason(hasOddEnds: boolean, mark: number): Reason {
  const cause = hasOddEnds
    ? 'Just one end of the line is in the shaded cells, so it crosses their border an odd'
    : 'The line leaves the shaded cells as often as it enters, so it crosses their border an even';
  const verdict = mark === LINE ? 'must be used' : 'must stay empty';
  return {
    technique: 'parity',
    text: `${cause} number of times. The last gap ${verdict}.`,
  };
}

function concludeAtGap(proof: Proof, gap: number, cells: readonly number[]): void {
  const { graph, capacity, wanted } = proof;
  const inside = new Set(cells);
  const mark = cells.filter((cell) => wanted[cell] === 1).length % 2 === 1 ? LINE : CROSS;
  proof.begin(parityReason(cells.filter((cell) => capacity[cell] === 1).length % 2 === 1, mark));
  for (const cell of cells) {
    proof.shade(cell);
    for (const edge of graph.edgesAt(cell))
      if (!inside.has(graph.otherEnd(edge, cell))) proof.cite(edge);
  }
  proof.conclude(gap, mark);
}

/** An area with one unknown edge left on its border decides that edge. Such an edge is on no ring of unknown ones. */
export const PARITY: Technique = {
  names: ['parity'],
  scan(proof) {
    const { graph, marks, length } = proof;
    proof.spend(graph.vertexCount);
    const order: number[] = [];
    const rank = new Int32Array(graph.vertexCount).fill(NONE);
    const earliest = new Int32Array(graph.vertexCount);
    for (let root = 0; root < graph.vertexCount; root++) {
      if (rank[root] !== NONE) continue;
      earliest[root] = rank[root] = order.push(root) - 1;
      // Depth first without recursion, since a board may have ten thousand cells.
      const stack = [{ cell: root, via: NONE, slot: 0 }];
      while (stack.length > 0 && proof.length === length) {
        const top = stack[stack.length - 1];
        if (top.slot < graph.stride) {
          const edge = graph.edges[top.cell * graph.stride + top.slot++];
          if (edge === NONE || edge === top.via || marks[edge] !== UNKNOWN) continue;
          const next = graph.otherEnd(edge, top.cell);
          if (rank[next] === NONE) {
            earliest[next] = rank[next] = order.push(next) - 1;
            stack.push({ cell: next, via: edge, slot: 0 });
          } else earliest[top.cell] = Math.min(earliest[top.cell], rank[next]);
          continue;
        }
        stack.pop();
        if (top.via === NONE) continue;
        const parent = graph.otherEnd(top.via, top.cell);
        earliest[parent] = Math.min(earliest[parent], earliest[top.cell]);
        if (earliest[top.cell] > rank[parent])
          concludeAtGap(proof, top.via, order.slice(rank[top.cell]));
      }
    }
  },
};
