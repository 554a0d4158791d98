import { BLANK, type Board } from '../../core/board.ts';
import { DIRECTIONS, NONE } from '../../grid/graph.ts';
import { CROSS, emptyMarks, LINE, type Marks } from '../../core/marks.ts';
import { tracePaths } from '../../core/paths.ts';
import { styled, type Style } from './colour.ts';

/** Indexed by a bit for each direction that has a line, clockwise from up. */
const JOINTS = '·╵╶└╷│┌├╴┘─┴┐┤┬┼';

const HOLE = '▒';

const PATH_COLOURS = ['cyan', 'red', 'green', 'yellow', 'magenta', 'blue'] as const;
type PathColour = (typeof PATH_COLOURS)[number];

/** What a worked step adds to a drawing. */
export interface Notes {
  readonly colour?: boolean;
  /** Text that replaces an edge. */
  readonly edges?: ReadonlyMap<number, string>;
  readonly markedCells?: readonly number[];
  readonly markedVertices?: readonly number[];
  readonly shadedCells?: readonly number[];
}

/** The colour of the line at each vertex. Where numbers come in pairs, each pair has its own. */
function coloursOf({ genre, lattice, clues }: Board, marks: Marks): PathColour[] {
  const ofNumber = (clue: number): PathColour =>
    PATH_COLOURS[genre.numbers === 'names' && clue !== BLANK ? clue % PATH_COLOURS.length : 0];
  const colours = Array.from({ length: lattice.vertexCount }, (_, vertex) =>
    ofNumber(clues[vertex]),
  );
  for (const path of tracePaths(lattice, marks))
    for (const vertex of path)
      colours[vertex] = ofNumber(Math.max(clues[path[0]], clues[path[path.length - 1]]));
  return colours;
}

/** Draws a board in text, with two rows and an even number of columns to a cell so that cells look square. */
export function drawBoard(
  board: Board,
  marks: Marks = emptyMarks(board.lattice),
  notes: Notes = {},
): string {
  const { genre, lattice, clues, width } = board;
  const hasCells = genre.linesJoin === 'cells';
  const longest = clues.reduce((most, clue) => Math.max(most, String(Math.max(clue, 0)).length), 1);
  const half = hasCells ? 3 + (longest >> 2) : 2;
  const rows = Array.from({ length: lattice.rows * 2 - 1 }, () =>
    Array.from({ length: lattice.columns * 2 * half + half }, () => ' '),
  );
  const walls = new Set(board.walls);
  const colours = notes.colour ? coloursOf(board, marks) : [];
  const write = (row: number, column: number, text: string, style?: Style): void => {
    const start = (column + 1) * half - (text.length >> 1);
    for (let index = 0; index < text.length; index++)
      rows[row][start + index] =
        notes.colour && style && text[index] !== ' ' ? styled(style, text[index]) : text[index];
  };

  marks.forEach((mark, edge) => {
    const [from, to] = [lattice.from[edge], lattice.to[edge]];
    const row = lattice.row(from) + lattice.row(to);
    const column = lattice.column(from) + lattice.column(to);
    const isLevel = row % 2 === 0;
    const note = notes.edges?.get(edge);
    if (!lattice.isOpen(edge)) return;
    if (note === '=') write(row, column, isLevel ? '═'.repeat(half * 2 - 1) : '║', 'yellow');
    else if (note !== undefined) write(row, column, note, 'yellow');
    else if (walls.has(edge)) write(row, column, isLevel ? '█' : '▬'.repeat(half * 2 - 1));
    else if (mark === LINE)
      write(row, column, isLevel ? '─'.repeat(half * 2 - 1) : '│', colours[from]);
    else if (mark === CROSS) write(row, column, '×', 'dim');
  });

  const glyphs = Array.from({ length: lattice.vertexCount }, (_, vertex) => {
    const around = DIRECTIONS.map((direction) => lattice.edgeFrom(vertex, direction));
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
      joint === JOINTS[0] ? 'dim' : colours[vertex],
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
      clue === BLANK
        ? hasCells && blank !== JOINTS[0]
          ? colours[cell]
          : 'dim'
        : genre.numbers === 'names'
          ? ['bold', colours[cell]]
          : 'bold',
    );
  });
  // Holes that are neighbours run together, so that a large one reads as one.
  for (const hole of lattice.holes) {
    const [row, column] = [lattice.row(hole), lattice.column(hole)];
    const isHoleAt = (down: number, across: number): boolean =>
      lattice.isHole(lattice.vertexAt(row + down, column + across));
    const fill = HOLE.repeat(half * 2 - 1);
    write(row * 2, column * 2, fill, 'dim');
    if (isHoleAt(0, 1)) write(row * 2, column * 2 + 1, HOLE, 'dim');
    if (isHoleAt(1, 0)) write(row * 2 + 1, column * 2, fill, 'dim');
    if (isHoleAt(0, 1) && isHoleAt(1, 0) && isHoleAt(1, 1))
      write(row * 2 + 1, column * 2 + 1, HOLE, 'dim');
  }
  return rows.map((row) => row.join('').trimEnd()).join('\n');
}
