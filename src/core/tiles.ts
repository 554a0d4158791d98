import { asSquareGrid } from '../grid/square.ts';
import type { Board } from './board.ts';
import { vertexOfCell } from './geometry.ts';

/** A part of a board that is drawn on its own. An edge or a cell belongs with its top left vertex. */
export interface Tile {
  readonly vertices: readonly number[];
  readonly edges: readonly number[];
  readonly cells: readonly number[];
}

/** A board cut into square tiles, which are numbered row by row. */
export class Tiling {
  readonly tiles: readonly Tile[];
  readonly columns: number;
  private readonly board: Board;
  private readonly side: number;

  /** `side` counts vertices. Without it, the whole board is one tile. */
  constructor(board: Board, side: number = board.graph.vertexCount) {
    const { graph, clues } = board;
    this.board = board;
    this.side = side;
    this.columns = Math.ceil(asSquareGrid(graph).columns / side);
    const tiles = Array.from(
      { length: this.columns * Math.ceil(asSquareGrid(graph).rows / side) },
      (): Record<keyof Tile, number[]> => ({ vertices: [], edges: [], cells: [] }),
    );
    const tileOf = (vertex: number): (typeof tiles)[number] =>
      tiles[this.tileAt(asSquareGrid(graph).row(vertex), asSquareGrid(graph).column(vertex))];
    graph.degrees.forEach((_, vertex) => tileOf(vertex).vertices.push(vertex));
    graph.from.forEach((vertex, edge) => tileOf(vertex).edges.push(edge));
    clues.forEach((_, cell) => tileOf(vertexOfCell(board, cell)).cells.push(cell));
    this.tiles = tiles;
  }

  /** The tiles in which something touches one of these edges or cells, and so may look different when they do. */
  tilesNear(edges: readonly number[], cells: readonly number[]): Set<number> {
    const { board } = this;
    const { graph } = board;
    const near = new Set<number>();
    const addAround = (vertex: number): void => {
      const [row, column] = [asSquareGrid(graph).row(vertex), asSquareGrid(graph).column(vertex)];
      const [above, left] = [Math.max(row - 1, 0), Math.max(column - 1, 0)];
      near.add(this.tileAt(row, column)).add(this.tileAt(above, column));
      near.add(this.tileAt(row, left)).add(this.tileAt(above, left));
    };
    for (const edge of edges) {
      addAround(graph.from[edge]);
      addAround(graph.to[edge]);
    }
    for (const cell of cells) addAround(vertexOfCell(board, cell));
    return near;
  }

  private tileAt(row: number, column: number): number {
    return Math.floor(row / this.side) * this.columns + Math.floor(column / this.side);
  }
}
