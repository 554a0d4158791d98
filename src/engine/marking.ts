import { NONE, type Graph } from '../grid/graph.ts';
import { CROSS, emptyMarks, LINE, UNKNOWN, type Marks } from '../core/marks.ts';
import { Fragments } from './fragments.ts';

/** Marks that are made one at a time, and taken back in reverse, with the counts that follow from them. */
export class Marking {
  readonly graph: Graph;
  readonly marks: Marks;
  readonly fragments: Fragments;
  /** For each vertex: the lines it can still take, and its unknown edges. */
  readonly wanted: Int8Array;
  readonly unknown: Int8Array;
  /** The marked edges in order. The consequences of the first `settled` of them have been drawn. */
  readonly trail: Int32Array;
  length = 0;
  settled = 0;
  /** For each line, one end of the fragment that it made; NONE if it could not be joined. */
  readonly joinedEnd: Int32Array;
  work = 0;

  constructor(graph: Graph) {
    this.graph = graph;
    this.marks = emptyMarks(graph);
    this.fragments = new Fragments(graph);
    this.wanted = new Int8Array(graph.vertexCount);
    this.unknown = new Int8Array(graph.degrees);
    this.trail = new Int32Array(graph.edgeCount);
    this.joinedEnd = new Int32Array(graph.edgeCount);
    this.clearMarks();
  }

  /** Beyond the border there is no line. */
  markOf(edge: number): number {
    return edge === NONE ? CROSS : this.marks[edge];
  }

  /** Takes back all but the first `length` marks. */
  rewind(length: number): void {
    const { graph, marks, wanted, unknown } = this;
    while (this.length > length) {
      const edge = this.trail[--this.length];
      unknown[graph.from[edge]]++;
      unknown[graph.to[edge]]++;
      if (marks[edge] === LINE && this.joinedEnd[edge] !== NONE) {
        wanted[graph.from[edge]]++;
        wanted[graph.to[edge]]++;
        this.fragments.undoJoin();
      }
      marks[edge] = UNKNOWN;
    }
    this.settled = Math.min(this.settled, length);
  }

  /** A closed edge is like the border: it is crossed from the start, and is in no count or trail. */
  protected clearMarks(): void {
    this.marks.fill(UNKNOWN);
    for (const edge of this.graph.closedEdges) this.marks[edge] = CROSS;
  }

  /** Marks an unknown edge. A line must then be joined, or have its `joinedEnd` set to NONE. */
  protected record(edge: number, mark: number): void {
    this.marks[edge] = mark;
    this.trail[this.length++] = edge;
    this.unknown[this.graph.from[edge]]--;
    this.unknown[this.graph.to[edge]]--;
  }

  protected join(edge: number): void {
    this.wanted[this.graph.from[edge]]--;
    this.wanted[this.graph.to[edge]]--;
    this.joinedEnd[edge] = this.fragments.join(edge);
  }
}
