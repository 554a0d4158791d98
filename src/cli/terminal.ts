import { BLANK, type Board } from '../core/board.ts';
import { NONE } from '../core/lattice.ts';
import { CROSS, LINE, type Marks } from '../core/marks.ts';

/** Indexed by a bit for each direction that has a line, clockwise from up. */
const JOINTS = '·╵╶└╷│┌├╴┘─┴┐┤┬┼';

/** What a worked step adds to a drawing. */
export interface Notes {
  /** Text that replaces an edge. */
  readonly edges?: ReadonlyMap<number, string>;
  readonly markedCells?: readonly number[];
  readonly markedVertices?: readonly number[];
  readonly shadedCells?: readonly number[];
}

/** Draws a board in text, with two rows and an even number of columns to a cell so that cells look square. */
export function drawBoard(board: Board, marks: Marks, notes: Notes = {}): string {
  const { lattice, clues, width } = board;
  const hasCells = board.genre.linesJoin === 'cells';
  const longest = clues.reduce((most, clue) => Math.max(most, String(Math.max(clue, 0)).length), 1);
  const half = hasCells ? 3 + (longest >> 2) : 2;
  const rows = Array.from({ length: lattice.rows * 2 - 1 }, () =>
    Array.from({ length: lattice.columns * 2 * half + half }, () => ' '),
  );
  const write = (row: number, column: number, text: string): void => {
    const start = (column + 1) * half - (text.length >> 1);
    for (let index = 0; index < text.length; index++) rows[row][start + index] = text[index];
  };

  marks.forEach((mark, edge) => {
    const [from, to] = [lattice.from[edge], lattice.to[edge]];
    const row = lattice.row(from) + lattice.row(to);
    const column = lattice.column(from) + lattice.column(to);
    const isLevel = row % 2 === 0;
    const note = notes.edges?.get(edge);
    if (note === '=') write(row, column, isLevel ? '═'.repeat(half * 2 - 1) : '║');
    else if (note !== undefined) write(row, column, note);
    else if (board.walls.includes(edge))
      write(row, column, isLevel ? '█' : '▬'.repeat(half * 2 - 1));
    else if (mark === LINE) write(row, column, isLevel ? '─'.repeat(half * 2 - 1) : '│');
    else if (mark === CROSS) write(row, column, '×');
  });

  const glyphs = Array.from({ length: lattice.vertexCount }, (_, vertex) => {
    const around = [...lattice.edges.subarray(vertex * 4, vertex * 4 + 4)];
    const joint =
      JOINTS[
        around.reduce(
          (bits, edge, direction) =>
            bits | (edge !== NONE && marks[edge] === LINE ? 1 << direction : 0),
          0,
        )
      ];
    write(
      lattice.row(vertex) * 2,
      lattice.column(vertex) * 2,
      !hasCells && notes.markedVertices?.includes(vertex) ? '●' : joint,
    );
    return joint;
  });

  clues.forEach((clue, cell) => {
    const offset = hasCells ? 0 : 1;
    const isMarked =
      notes.markedCells?.includes(cell) || (hasCells && notes.markedVertices?.includes(cell));
    const [before, after] = isMarked ? '[]' : notes.shadedCells?.includes(cell) ? '░░' : ['', ''];
    const blank = hasCells ? glyphs[cell] : before === '░' ? '░' : ' ';
    write(
      Math.floor(cell / width) * 2 + offset,
      (cell % width) * 2 + offset,
      `${before}${clue === BLANK ? blank : clue}${after}`,
    );
  });
  return rows.map((row) => row.join('').trimEnd()).join('\n');
}
