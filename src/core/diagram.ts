import { BLANK, blankBoard, withHoles, type Board } from './board.ts';
import type { Genre } from './genre.ts';
import { CROSS, emptyMarks, LINE, type Marks } from './marks.ts';

/**
 * Guides and tests draw small boards as text, with a character for each vertex and one for each
 * edge between. `-` and `|` are lines, `x` is a cross and `#` a wall or a hole. Marks that are still to be
 * deduced are `=` and `!` for lines, and `*` for a cross. In a pattern, `~` and `:` are lines too,
 * and a dot drawn as `@` or `o` is marked. A clue is one digit, or a letter from 10 on.
 */
export interface Diagram {
  readonly board: Board;
  readonly marks: Marks;
  readonly deduced: Marks;
  readonly spots: readonly number[];
}

function edgePlace({ lattice }: Board, edge: number): [row: number, column: number] {
  const [from, to] = [lattice.from[edge], lattice.to[edge]];
  return [lattice.row(from) + lattice.row(to), lattice.column(from) + lattice.column(to)];
}

function cellPlace({ genre, width }: Board, cell: number): [row: number, column: number] {
  const offset = genre.linesJoin === 'dots' ? 1 : 0;
  return [Math.floor(cell / width) * 2 + offset, (cell % width) * 2 + offset];
}

export function readDiagram(genre: Genre, rows: readonly string[]): Diagram {
  const extra = genre.linesJoin === 'dots' ? -1 : 1;
  const board = blankBoard(genre, {
    width: (rows[0].length + extra) / 2,
    height: (rows.length + extra) / 2,
  });
  const at = ([row, column]: [number, number]): string => rows[row][column] ?? ' ';
  board.clues.forEach((_, cell) => {
    const clue = Number.parseInt(at(cellPlace(board, cell)), 36);
    if (!Number.isNaN(clue)) board.clues[cell] = clue;
  });
  const symbols = Array.from(board.lattice.from, (_, edge) => at(edgePlace(board, edge)));
  const read = (lines: string, cross: string): Marks =>
    Uint8Array.from(symbols, (symbol) =>
      lines.includes(symbol) ? LINE : symbol === cross ? CROSS : 0,
    );
  const walls = [...symbols.keys()].filter((edge) => symbols[edge] === '#');
  const { lattice } = board;
  const isMarked = (dot: number): boolean =>
    '@o'.includes(at([2 * lattice.row(dot), 2 * lattice.column(dot)]));
  const spots = genre.linesJoin === 'dots' ? [...lattice.degrees.keys()].filter(isMarked) : [];
  const holes = [...board.clues.keys()].filter((cell) => at(cellPlace(board, cell)) === '#');
  return {
    board: withHoles({ ...board, walls }, holes),
    marks: read('-|~:', 'x'),
    deduced: read('=!', '*'),
    spots,
  };
}

export function writeDiagram(
  board: Board,
  marks: Marks,
  deduced: Marks = emptyMarks(board.lattice),
): string[] {
  const { lattice, clues, genre } = board;
  const vertex = genre.linesJoin === 'dots' ? '+' : '.';
  const rows = Array.from({ length: lattice.rows * 2 - 1 }, (_row, row) =>
    Array.from({ length: lattice.columns * 2 - 1 }, (_column, column): string =>
      row % 2 || column % 2 ? ' ' : vertex,
    ),
  );
  clues.forEach((clue, cell) => {
    const [row, column] = cellPlace(board, cell);
    if (clue !== BLANK) rows[row][column] = clue.toString(36);
    else if (lattice.isHole(cell)) rows[row][column] = '#';
  });
  marks.forEach((mark, edge) => {
    const [row, column] = edgePlace(board, edge);
    const symbols = row % 2 ? ' |x!*' : ' -x=*';
    rows[row][column] = board.walls.includes(edge)
      ? '#'
      : symbols[deduced[edge] ? deduced[edge] + 2 : mark];
  });
  return rows.map((row) => row.join(''));
}
