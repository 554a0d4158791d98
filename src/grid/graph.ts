/** Directions run clockwise, so `direction ^ 2` is the opposite one. */
export const UP = 0;
export const RIGHT = 1;
export const DOWN = 2;
export const LEFT = 3;
export const DIRECTIONS = [UP, RIGHT, DOWN, LEFT] as const;

/** Stands for a vertex, edge or cell that does not exist. */
export const NONE = -1;

/** What a board lacks of its rectangle. Both lists are in rising order. */
export interface BoardShape {
  /** Cells that are not part of the board. */
  readonly holes: readonly number[];
  /** Edges that no line may take. */
  readonly walls: readonly number[];
}

/**
 * A rectangle of vertices and the edges between neighbours. Vertices are numbered row by row.
 * Edges are numbered in the order of their upper-left vertex, the one to the right first.
 * Saved games store these numbers, so the order is part of the save format.
 *
 * A shape changes no number. It only closes edges: across a closed edge there is no neighbour, as at the border.
 */
export class Lattice {
  readonly columns: number;
  readonly rows: number;
  /** These two include holes and closed edges, and so are the lengths of tables. */
  readonly vertexCount: number;
  readonly edgeCount: number;
  readonly holes: readonly number[];
  readonly closedEdges: number[] = [];
  /** Indexed by `vertex * 4 + direction`; NONE at the border. Only hot loops read these directly. */
  readonly edges: Int32Array;
  readonly neighbours: Int32Array;
  /** How many open edges each vertex has. */
  readonly degrees: Int8Array;
  /** The two vertices of each edge, with `from` above or to the left of `to`. */
  readonly from: Int32Array;
  readonly to: Int32Array;
  private readonly holeSet: ReadonlySet<number>;

  constructor(columns: number, rows: number, { holes = [], walls = [] }: Partial<BoardShape> = {}) {
    this.holes = holes;
    this.holeSet = new Set(holes);
    this.columns = columns;
    this.rows = rows;
    this.vertexCount = columns * rows;
    this.edgeCount = 2 * columns * rows - columns - rows;
    this.edges = new Int32Array(this.vertexCount * 4).fill(NONE);
    this.neighbours = new Int32Array(this.vertexCount * 4).fill(NONE);
    this.degrees = new Int8Array(this.vertexCount);
    this.from = new Int32Array(this.edgeCount);
    this.to = new Int32Array(this.edgeCount);
    const wallSet = new Set(walls);
    let edge = 0;
    for (let vertex = 0; vertex < this.vertexCount; vertex++) {
      if (this.column(vertex) + 1 < columns) this.link(edge++, vertex, RIGHT, vertex + 1, wallSet);
      if (this.row(vertex) + 1 < rows) this.link(edge++, vertex, DOWN, vertex + columns, wallSet);
    }
  }

  private link(
    edge: number,
    from: number,
    direction: number,
    to: number,
    walls: ReadonlySet<number>,
  ): void {
    this.from[edge] = from;
    this.to[edge] = to;
    if (walls.has(edge) || this.isHole(from) || this.isHole(to))
      return void this.closedEdges.push(edge);
    this.degrees[from]++;
    this.degrees[to]++;
    this.edges[from * 4 + direction] = this.edges[to * 4 + (direction ^ 2)] = edge;
    this.neighbours[from * 4 + direction] = to;
    this.neighbours[to * 4 + (direction ^ 2)] = from;
  }

  /** The same numbers, with every edge open. */
  get rectangle(): Lattice {
    return this.closedEdges.length + this.holes.length > 0
      ? latticeOf(this.columns, this.rows)
      : this;
  }

  isHole(vertex: number): boolean {
    return this.holeSet.has(vertex);
  }

  isOpen(edge: number): boolean {
    const at = this.from[edge] * 4;
    return this.edges[at + RIGHT] === edge || this.edges[at + DOWN] === edge;
  }

  row(vertex: number): number {
    return Math.floor(vertex / this.columns);
  }

  column(vertex: number): number {
    return vertex % this.columns;
  }

  vertexAt(row: number, column: number): number {
    const inside = row >= 0 && row < this.rows && column >= 0 && column < this.columns;
    return inside ? row * this.columns + column : NONE;
  }

  /** 1 or -1, as on a chessboard. */
  shade(vertex: number): number {
    return (this.row(vertex) + this.column(vertex)) & 1 ? -1 : 1;
  }

  /** How many edges apart two vertices are on the whole rectangle. */
  distance(vertex: number, other: number): number {
    return (
      Math.abs(this.row(vertex) - this.row(other)) +
      Math.abs(this.column(vertex) - this.column(other))
    );
  }

  neighbour(vertex: number, direction: number): number {
    return this.neighbours[vertex * 4 + direction];
  }

  /**
   * The far corner of the 2×2 block that lies in a direction and the next one clockwise. NONE
   * unless all four of its edges are open.
   */
  diagonal(vertex: number, direction: number): number {
    const { neighbours } = this;
    const next = (direction + 1) & 3;
    const one = neighbours[vertex * 4 + direction];
    const other = neighbours[vertex * 4 + next];
    if (one === NONE || other === NONE) return NONE;
    const far = neighbours[one * 4 + next];
    return far === neighbours[other * 4 + direction] ? far : NONE;
  }

  edgeFrom(vertex: number, direction: number): number {
    return this.edges[vertex * 4 + direction];
  }

  directionTo(vertex: number, other: number): number {
    for (let direction = 0; direction < 4; direction++) {
      if (this.neighbours[vertex * 4 + direction] === other) return direction;
    }
    return NONE;
  }

  edgeBetween(vertex: number, other: number): number {
    const direction = this.directionTo(vertex, other);
    return direction === NONE ? NONE : this.edges[vertex * 4 + direction];
  }

  edgesAt(vertex: number): number[] {
    const edges: number[] = [];
    for (let at = vertex * 4; at < vertex * 4 + 4; at++)
      if (this.edges[at] !== NONE) edges.push(this.edges[at]);
    return edges;
  }

  otherEnd(edge: number, vertex: number): number {
    return this.from[edge] + this.to[edge] - vertex;
  }

  /** The edges that a run of neighbouring vertices passes along. */
  edgesAlong(path: readonly number[]): number[] {
    const edges: number[] = [];
    for (let index = 1; index < path.length; index++)
      edges.push(this.edgeBetween(path[index - 1], path[index]));
    return edges;
  }
}

const MOST_CACHED = 32;
const cache = new Map<string, Lattice>();

/** Boards of one size and shape share a lattice, and with it every table made by `perLattice`. */
export function latticeOf(columns: number, rows: number, shape: Partial<BoardShape> = {}): Lattice {
  const key = `${columns}x${rows} ${shape.holes?.join() ?? ''} ${shape.walls?.join() ?? ''}`;
  let lattice = cache.get(key);
  if (!lattice) {
    if (cache.size >= MOST_CACHED) cache.clear();
    lattice = new Lattice(columns, rows, shape);
    cache.set(key, lattice);
  }
  return lattice;
}

/** Makes a table or scratch space once per lattice, so that hot loops need not allocate. */
export function perLattice<Value>(make: (lattice: Lattice) => Value): (lattice: Lattice) => Value {
  const values = new WeakMap<Lattice, Value>();
  let latest: { lattice: Lattice; value: Value } | undefined;
  return (lattice) => {
    if (latest?.lattice !== lattice) {
      latest = { lattice, value: values.get(lattice) ?? make(lattice) };
      values.set(lattice, latest.value);
    }
    return latest.value;
  };
}
