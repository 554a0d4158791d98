import type { Graph } from '../grid/graph.ts';

/** What one join overwrites: two mates, two labels and two sizes, with the ends that held them. */
const RECORD = 8;

/**
 * Lines as they grow. A fragment is a run of lines, or a lone vertex; its two ends know each other.
 * The tables hold only for ends, and joins are undone in reverse order.
 */
export class Fragments {
  /** The fragment's other end. A lone vertex is its own. */
  readonly mate: Int32Array;
  /** The first label met on walking into the fragment from this end; 0 if it has none. */
  readonly label: Int32Array;
  /** How many vertices the fragment has. */
  readonly size: Int32Array;
  /** How many lines have been joined. */
  joins = 0;
  private readonly graph: Graph;
  private readonly records: Int32Array;

  constructor(graph: Graph) {
    this.graph = graph;
    this.mate = new Int32Array(graph.vertexCount);
    this.label = new Int32Array(graph.vertexCount);
    this.size = new Int32Array(graph.vertexCount);
    this.records = new Int32Array(graph.vertexCount * RECORD);
    this.reset();
  }

  /** Returns to lone vertices without labels. */
  reset(): void {
    for (let vertex = 0; vertex < this.mate.length; vertex++) this.mate[vertex] = vertex;
    this.label.fill(0);
    this.size.fill(1);
    this.joins = 0;
  }

  /** Whether a line on an edge between two ends would make a loop. */
  closes(edge: number): boolean {
    return this.mate[this.graph.from[edge]] === this.graph.to[edge];
  }

  /** Both vertices of the edge must be ends. Returns one end of the joined fragment. */
  join(edge: number): number {
    const { mate, label, size, records } = this;
    const from = this.graph.from[edge];
    const to = this.graph.to[edge];
    const first = mate[from];
    const second = mate[to];
    const at = this.joins++ * RECORD;
    records[at] = first;
    records[at + 1] = from;
    records[at + 2] = label[first];
    records[at + 3] = size[first];
    records[at + 4] = second;
    records[at + 5] = to;
    records[at + 6] = label[second];
    records[at + 7] = size[second];
    if (first === to) return first;
    const fromLabel = label[from];
    if (label[first] === 0) label[first] = label[to];
    if (label[second] === 0) label[second] = fromLabel;
    size[first] = size[second] = size[first] + size[second];
    mate[first] = second;
    mate[second] = first;
    return first;
  }

  undoJoin(): void {
    const { records } = this;
    const start = --this.joins * RECORD;
    for (let at = start; at < start + RECORD; at += RECORD / 2) {
      const end = records[at];
      this.mate[end] = records[at + 1];
      this.label[end] = records[at + 2];
      this.size[end] = records[at + 3];
    }
  }
}
