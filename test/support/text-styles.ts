// Writes a puzzle as people and other programs do, with every choice made at random.
import type { Random } from '../../src/core/random.ts';
import type { Puzzle } from '../../src/index.ts';

type Cells = string[][];
type Layout = (cells: Cells, genre: string, random: Random) => string[];

const STAND_INS: Record<string, string[]> = {
  slitherlink: ['x', '-1', '*'],
  numberlink: ['0', '-1'],
  thread: ['0', '-1', 'x'],
};

function withBlank(cells: Cells, blank: string): Cells {
  return cells.map((row) => row.map((cell) => (cell === '.' ? blank : cell)));
}

function withAnyBlank(cells: Cells, genre: string, random: Random): Cells {
  return withBlank(cells, random.pick(['.', '.', '-', '_', ...STAND_INS[genre]]));
}

function padded(cells: Cells): Cells {
  const longest = Math.max(...cells.flat().map(({ length }) => length));
  return cells.map((row) => row.map((cell) => cell.padStart(longest)));
}

const typed: Layout = (plain, genre, random) => {
  const cells = withAnyBlank(plain, genre, random);
  const canTouch = cells.flat().every(({ length }) => length === 1);
  const separator = random.pick([' ', '  ', ',', ', ', ';', '\t', canTouch ? '' : ' ']);
  return (separator === ' ' ? padded(cells) : cells).map((row) => row.join(separator));
};

function interleaved(lines: string[], between: string): string[] {
  return [between, ...lines.flatMap((line) => [line, between])];
}

export const LAYOUTS: Record<string, Layout> = {
  typed,
  'with row ends': (cells, genre, random) =>
    withAnyBlank(cells, genre, random).map((row) => `${row.join(' ')};`),
  'double-spaced': (...given) => interleaved(typed(...given), '').slice(1, -1),
  'between rules': (cells, _, random) => {
    const separator = cells.flat().every(({ length }) => length === 1)
      ? random.pick(['', ' '])
      : ' ';
    const lines = cells.map((row) => row.join(separator));
    const rule = random.pick(['-', '=', '*']).repeat(Math.max(3, lines[0].length));
    return [rule, ...lines, rule];
  },
  'a spreadsheet': (cells, _, random) => {
    const first = random.below(2);
    const rows = withBlank(cells, '');
    const header = rows[0].map((_cell, column) => String(column + first));
    const table = random.pick([
      rows,
      [header, ...rows],
      [['', ...header], ...rows.map((row, at) => [String(at + first), ...row])],
    ]);
    const separator = random.pick([',', ';', '\t']);
    return table.map((row) => row.join(separator));
  },
  'source code': (cells, genre, random) => {
    const [open, close] = random.pick(['[]', '{}', '()']);
    const blank = random.pick(['None', 'null', '-1', '"."', genre === 'slitherlink' ? '-1' : '0']);
    const rows = withBlank(cells, blank).map(
      (row) => open + row.join(', ').replaceAll('#', '"#"') + close,
    );
    const start = random.pick(['', 'grid = ']) + open;
    return random.chance(0.3)
      ? [start + rows.join(', ') + close]
      : [start, ...rows.map((row) => `  ${row},`), close];
  },
  ruled: (cells) => {
    const rows = padded(withBlank(cells, ' '));
    const rule = `+${rows[0].map(({ length }) => '-'.repeat(length + 2)).join('+')}+`;
    return interleaved(
      rows.map((row) => `| ${row.join(' | ')} |`),
      rule,
    );
  },
  'between dots': (cells, _, random) => {
    const rows = padded(withBlank(cells, ' '));
    const dot = random.pick(['.', '+', '·']);
    const dots = dot + rows[0].map(({ length }) => ' '.repeat(length) + dot).join('');
    return interleaved(
      rows.map((row) => ` ${row.join(' ')}`.trimEnd()),
      dots,
    );
  },
  Markdown: (cells) =>
    [cells[0].map(() => ' '), cells[0].map(() => '---'), ...withBlank(cells, ' ')].map(
      (row) => `| ${row.join(' | ')} |`,
    ),
  'on one line': (cells, _, random) => {
    const canTouch = cells.flat().every(({ length }) => length === 1);
    return [cells.flat().join(canTouch ? random.pick(['', ',']) : ',')];
  },
};

export function inRandomStyle(
  { genre, width, height, grid }: Puzzle,
  layout: string,
  random: Random,
): string {
  const cells = grid.map((row) => row.split(' '));
  const size = random.pick([`${width} ${height}`, `${height} ${width}`, `${width}x${height}`]);
  const lines = [
    ...random.pick([
      [],
      [],
      ['Sunday puzzle'],
      ['No. 12, by a friend', ''],
      ['# from the archive'],
    ]),
    ...random.pick([[], [], [size], [size, '']]),
    ...LAYOUTS[layout](cells, genre, random),
    ...random.pick([[], [''], ['', 'Good luck!']]),
  ];
  return lines.join(random.pick(['\n', '\r\n']));
}

/** Puzzles one under another in a spreadsheet, with empty rows and columns around them, saved as CSV. */
export function savedSheet(puzzles: Puzzle[], blank: string, random: Random): string {
  const empty = (most: number): Cells =>
    Array.from({ length: random.chance(0.3) ? random.between(1, most) : 0 }, () => []);
  const indent = empty(2).map(() => '');
  const number = random.pick([String, String, (cell: string) => `${cell}.0`]);
  const rows = puzzles.flatMap(({ width, height, grid }, index) => [
    ...(index > 0 ? [[]] : []),
    ...random.pick([
      [],
      [],
      [['My puzzle']],
      [['Day 3 of 5']],
      [['2026-12-25']],
      [['Set by', 'a friend']],
    ]),
    ...random.pick([[], [], [], [[`${width}x${height}`]], [[`Puzzle ${height}x${width}`]]]),
    ...empty(2),
    ...grid.map((row) =>
      row.split(' ').map((cell) => (cell === '.' ? blank : /\d/.test(cell) ? number(cell) : cell)),
    ),
    ...empty(3),
  ]);
  rows.push(...random.pick([[], [], [['for Friday']], [['Note: hard, but fair']]]));
  const width = puzzles[0].width + indent.length + empty(2).length;
  const separator = random.pick([',', ';', '\t']);
  const quotesAll = random.chance(0.2);
  const field = (text = '') => (quotesAll || text.includes(separator) ? `"${text}"` : text);
  const lines = rows.map((row) =>
    Array.from({ length: width }, (_, at) => field([...indent, ...row][at])).join(separator),
  );
  return random.pick(['', '\uFEFF']) + lines.join(random.pick(['\n', '\r\n']));
}
