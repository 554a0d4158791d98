import {
  BLANK,
  cluedCells,
  isPassable,
  isSquare,
  type Board,
  type Places,
} from '../../core/board.ts';
import { CROSS, LINE, UNKNOWN, type Marks } from '../../core/marks.ts';
import {
  nameCell,
  nameDirection,
  nameEdge,
  nameQuarter,
  nameSide,
  nameVertex,
} from '../../core/place-names.ts';
import type { Presentation } from '../../core/presentation.ts';
import { capitalised, counted } from '../../core/words.ts';
import { rowsOf } from '../../grid/bearings.ts';
import { cellGraphOf } from '../../grid/cell-graph.ts';
import { NONE } from '../../grid/graph.ts';
import { cellsAround } from '../../grid/locating.ts';
import { DOWN, RIGHT } from '../../grid/square.ts';

/** The board in words, for a screen reader. */

const MOST_LISTED = 6;

/** Squares always have their four edges. On a tiling, a listener has to be told of the empty ones too. */
function marksOn(
  board: Board,
  marks: Marks,
  edges: readonly number[],
  nameOf: (edge: number) => string,
): string[] {
  const { graph, walls } = board;
  const kinds: [string, (edge: number) => boolean][] = [
    ['line', (edge) => marks[edge] === LINE],
    ['cross', (edge) => marks[edge] === CROSS],
    ['wall', (edge) => graph.isOpen(edge) && walls.includes(edge)],
    ['hole', (edge) => !graph.isOpen(edge)],
    ['warp', (edge) => graph.isWarp(edge) && isPassable(board, edge)],
    ['empty', (edge) => !isSquare(board) && marks[edge] === UNKNOWN && !walls.includes(edge)],
  ];
  return kinds.flatMap(([kind, isOfKind]) => {
    const found = edges.filter(isOfKind).map(nameOf);
    return found.length > 0 ? [`${kind} ${found.join(' and ')}`] : [];
  });
}

export class Speech {
  protected readonly board: Board;
  private readonly presentation: Presentation;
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
    const { board } = this;
    const cell = board.genre.playsOn.cellAt(vertex);
    const parts =
      cell === NONE
        ? [...this.marksAt(vertex), ...this.numbersAround(vertex)]
        : this.contents(cell);
    return `${capitalised(nameVertex(board, vertex))}${parts.length > 0 ? `: ${parts.join(', ')}` : ''}.`;
  }

  cell(cell: number): string {
    return `${capitalised(nameCell(this.board, cell))}: ${this.contents(cell).join(', ')}.`;
  }

  /** The edge from a dot to a neighbour, and the numbers on either side of it. */
  way(dot: number, neighbour: number): string {
    const { board, marks } = this;
    const { graph, mesh, clues } = board;
    const edge = graph.edgeBetween(dot, neighbour);
    const mark = marks[edge] === LINE ? 'Line' : marks[edge] === CROSS ? 'Cross' : 'Empty edge';
    const numbers = [...mesh.beside.subarray(edge * 2, edge * 2 + 2)]
      .filter((cell) => cell !== mesh.outside && clues[cell] !== BLANK)
      .map((cell) => `, beside ${this.number(cell)}`);
    return `${mark} to ${nameVertex(board, neighbour)}${numbers.join('')}.`;
  }

  /** The whole of a cell's row. */
  row(cell: number): string {
    const { rows, rowOf } = rowsOf(cellGraphOf(this.board.mesh));
    const noun = isSquare(this.board) ? 'Column' : 'Cell';
    const cells = rows[rowOf[cell]].map(
      (each, column) => `${noun} ${column + 1}: ${this.contents(each).join(', ')}.`,
    );
    return `Row ${rowOf[cell] + 1} of ${rows.length}. ${cells.join(' ')}`;
  }

  /** Squares are told as one reads them, and other cells clockwise. */
  protected cellsAt(dot: number): number[] {
    const cells = cellsAround(this.board.mesh, dot);
    return isSquare(this.board) ? cells.toSorted((one, other) => one - other) : cells;
  }

  private number(cell: number): string {
    const { board } = this;
    const sides = isSquare(board) ? '' : ` of ${board.mesh.sideCounts[cell]} sides`;
    return `number ${board.clues[cell]}${sides}${this.unfinished.includes(cell) ? '' : ' done'}`;
  }

  private marksAt(vertex: number): string[] {
    const { board, marks } = this;
    const edges = board.graph.whole.edgesAt(vertex);
    return marksOn(board, marks, edges, (edge) => nameDirection(board, vertex, edge));
  }

  /** A dodecagon has too many sides to list the empty ones. */
  private marksRound(cell: number): string[] {
    const { board, marks } = this;
    const edges = board.mesh.sidesOf(cell).filter((edge) => marks[edge] !== UNKNOWN);
    return marksOn(board, marks, edges, (edge) => nameSide(board, cell, edge));
  }

  private contents(cell: number): string[] {
    const { board, marks, presentation } = this;
    if (board.graph.isHole(cell)) return ['hole'];
    if (isSquare(board) && board.graph.isLane(cell))
      return [
        'bridge',
        this.lane('over', board.graph.laneOf(cell, RIGHT)),
        this.lane('under', board.graph.laneOf(cell, DOWN)),
      ];
    const remark = presentation.remarkOn?.(board, marks, cell);
    return [
      board.clues[cell] === BLANK ? 'blank' : this.number(cell),
      ...(remark ? [remark] : []),
      ...(board.genre.playsOn.cellAt(cell) === NONE ? this.marksRound(cell) : this.marksAt(cell)),
    ];
  }

  private lane(name: string, lane: number): string {
    const parts = [
      this.presentation.remarkOn?.(this.board, this.marks, lane) ?? 'nothing',
      ...this.marksAt(lane),
    ];
    return `${parts[0]} ${name}${parts
      .slice(1)
      .map((part) => `, ${part}`)
      .join('')}`;
  }

  private numbersAround(dot: number): string[] {
    const { board } = this;
    return this.cellsAt(dot)
      .filter((cell) => board.clues[cell] !== BLANK)
      .map((cell) => {
        const [where, number] = [nameQuarter(board, dot, cell), this.number(cell)];
        // An hour at the start would be heard as the last of the edges'.
        return isSquare(board) ? `${where} ${number}` : `${number} ${where}`;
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
    ...cells.map((cell) => `${isSquare(board) ? 'the cell at ' : ''}${nameCell(board, cell)}`),
    // Where lines join cells, a vertex is a cell, and may have been named already.
    ...vertices
      .filter((vertex) => !cells.includes(board.genre.playsOn.cellAt(vertex)))
      .map((vertex) => nameVertex(board, vertex)),
    ...edges.map((edge) => `the edge ${nameEdge(board, edge)}`),
  ];
  return names.length > 0 ? `Marked: ${listed([...new Set(names)])}.` : '';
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
