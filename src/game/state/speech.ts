import {
  asSquare,
  BLANK,
  cluedCells,
  describeCell,
  DOTS,
  type Board,
  type Places,
} from '../../core/board.ts';
import { CROSS, LINE, type Marks } from '../../core/marks.ts';
import type { Presentation } from '../../core/presentation.ts';
import { capitalised, counted } from '../../core/words.ts';
import { NONE } from '../../grid/graph.ts';
import { asSquareGrid, DIRECTIONS } from '../../grid/square.ts';

/** The board in words, for a screen reader. Rows and columns count from 1. */

const DIRECTION_NAMES = ['up', 'right', 'down', 'left'];
const SIDES = ['top', 'right', 'bottom', 'left'];
const MOST_LISTED = 6;

function hasDots({ genre }: Board): boolean {
  return genre.playsOn === DOTS;
}

export function nameVertex(board: Board, vertex: number): string {
  const place = `row ${asSquareGrid(board.graph).row(vertex) + 1}, column ${asSquareGrid(board.graph).column(vertex) + 1}`;
  return hasDots(board) ? `dot ${place}` : place;
}

function nameEdge(board: Board, edge: number): string {
  const { from, to } = board.graph;
  return `${DIRECTION_NAMES[asSquareGrid(board.graph.whole).directionTo(from[edge], to[edge])]} from ${nameVertex(board, from[edge])}`;
}

function marksOn(
  { graph, walls }: Board,
  marks: Marks,
  edges: readonly number[],
  names: readonly string[],
): string[] {
  const kinds: [string, (edge: number) => boolean][] = [
    ['line', (edge) => marks[edge] === LINE],
    ['cross', (edge) => marks[edge] === CROSS],
    ['wall', (edge) => graph.isOpen(edge) && walls.includes(edge)],
    ['hole', (edge) => !graph.isOpen(edge)],
  ];
  return kinds.flatMap(([kind, isOfKind]) => {
    const found = names.filter((_, index) => edges[index] !== NONE && isOfKind(edges[index]));
    return found.length > 0 ? [`${kind} ${found.join(' and ')}`] : [];
  });
}

function marksAt(board: Board, marks: Marks, vertex: number): string[] {
  return marksOn(
    board,
    marks,
    DIRECTIONS.map((direction) => asSquareGrid(board.graph.whole).edgeFrom(vertex, direction)),
    DIRECTION_NAMES,
  );
}

export class Speech {
  private readonly presentation: Presentation;
  private readonly board: Board;
  private readonly marks: Marks;
  readonly unfinished: readonly number[];

  /** Outside play, no number is done. */
  constructor(presentation: Presentation, board: Board, marks: Marks, isInPlay: boolean = true) {
    this.presentation = presentation;
    this.board = board;
    this.marks = marks;
    this.unfinished = isInPlay ? presentation.unfinished(board, marks) : cluedCells(board);
  }

  position(vertex: number): string {
    const { board, marks } = this;
    const parts = hasDots(board)
      ? [...marksAt(board, marks, vertex), ...this.numbersAround(vertex)]
      : this.contents(vertex);
    return `${capitalised(nameVertex(board, vertex))}${parts.length > 0 ? `: ${parts.join(', ')}` : ''}.`;
  }

  cell(cell: number): string {
    return `${capitalised(describeCell(this.board, cell))}: ${this.contents(cell).join(', ')}.`;
  }

  /** The cells of the cursor's row; among dots, those below it, or above the last. */
  row(vertex: number): string {
    const { graph, width, height } = asSquare(this.board);
    const row = Math.min(asSquareGrid(graph).row(vertex), height - 1);
    const cells = Array.from(
      { length: width },
      (_, column) => `Column ${column + 1}: ${this.contents(row * width + column).join(', ')}.`,
    );
    return `Row ${row + 1} of ${height}. ${cells.join(' ')}`;
  }

  private number(cell: number): string {
    return `number ${this.board.clues[cell]}${this.unfinished.includes(cell) ? '' : ' done'}`;
  }

  private contents(cell: number): string[] {
    const { board, marks, presentation } = this;
    if (board.graph.isHole(cell)) return ['hole'];
    const around = hasDots(board)
      ? marksOn(board, marks, board.mesh.sidesOf(cell), SIDES)
      : marksAt(board, marks, cell);
    const remark = presentation.remarkOn?.(board, marks, cell);
    return [
      board.clues[cell] === BLANK ? 'blank' : this.number(cell),
      ...(remark ? [remark] : []),
      ...around,
    ];
  }

  private numbersAround(dot: number): string[] {
    const { graph, width, height, clues } = asSquare(this.board);
    return ['above left', 'above right', 'below left', 'below right'].flatMap((where, corner) => {
      const row = asSquareGrid(graph).row(dot) - 1 + (corner >> 1);
      const column = asSquareGrid(graph).column(dot) - 1 + (corner & 1);
      const isClue =
        row >= 0 &&
        row < height &&
        column >= 0 &&
        column < width &&
        clues[row * width + column] !== BLANK;
      return isClue ? [`${where} ${this.number(row * width + column)}`] : [];
    });
  }
}

function listed(names: readonly string[]): string {
  const rest = names.length - MOST_LISTED;
  return [
    ...names.slice(0, MOST_LISTED),
    ...(rest > 0 ? [`and ${counted(rest, 'other')}`] : []),
  ].join('; ');
}

/** What a message points at. */
export function describePlaces(
  board: Board,
  { cells = [], vertices = [], edges = [] }: Places,
): string {
  const names = [
    ...cells.map((cell) => `the cell at ${describeCell(board, cell)}`),
    // Where lines join cells, a vertex is a cell, and may have been named already.
    ...vertices
      .filter((vertex) => hasDots(board) || !cells.includes(vertex))
      .map((vertex) => nameVertex(board, vertex)),
    ...edges.map((edge) => `the edge ${nameEdge(board, edge)}`),
  ];
  return names.length > 0 ? `Marked: ${listed(names)}.` : '';
}

export function describeMarks(
  board: Board,
  { lines, crosses }: Record<'lines' | 'crosses', readonly number[]>,
): string {
  return listed([
    ...lines.map((edge) => `a line ${nameEdge(board, edge)}`),
    ...crosses.map((edge) => `a cross ${nameEdge(board, edge)}`),
  ]);
}
