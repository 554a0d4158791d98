import pzpr from 'pzpr';
import { describe, expect, test } from 'vitest';
import { PLAIN_BOARDS } from '../../test/support/random-boards.ts';
import { BLANK, isSolved, type Board } from '../core/board.ts';
import { Budget } from '../core/budget.ts';
import { readDiagram } from '../core/diagram.ts';
import { emptyMarks, LINE, type Marks } from '../core/marks.ts';
import { Random } from '../core/random.ts';
import { engineFor } from '../frontends/library/engines.ts';
import { DOWN, RIGHT } from '../grid/square.ts';

/** Each broken rule with its places: cells and vertices by number, and how many edges. */
function broken(genre: string, picture: string) {
  const { board, marks } = readDiagram(engineFor(genre).genre, picture.split('/'));
  return Object.fromEntries(
    board.genre
      .check(board, marks)
      .map(({ rule, cells, vertices, edges }) => [rule, cells ?? vertices ?? edges?.length]),
  );
}

test.each([
  ['slitherlink', '+-+-+/|3 3|/+-+-+', {}],
  ['slitherlink', '+ +/ 0 /+ +', { 'no-loop': [0] }],
  ['slitherlink', '+-+-+/| | |/+-+-+', { branch: [1, 4] }],
  ['slitherlink', '+-+ +/|    /+ + +', { 'loose-end': [1, 3] }],
  ['slitherlink', '+-+ +-+/| | | |/+-+ +-+', { 'extra-loop': 4 }],
  ['slitherlink', '+-+-+/|3 2|/+-+-+', { 'unmet-clue': [1] }],
  ['numberlink', '1 1/| |/.-.', {}],
  ['numberlink', '1-1/   /. .', { 'empty-cell': [2, 3] }],
  ['numberlink', '1-2/   /1-2', { 'mixed-pair': 2, 'unjoined-pair': [0, 2, 1, 3] }],
  ['numberlink', '1-. .-1', { 'unjoined-pair': [0, 3], 'loose-end': [1, 2] }],
  ['numberlink', '1 .-./| | |/1 .-.', { loop: 4 }],
  ['thread', '1-./  |/3-2', {}],
  ['thread', '1-3/  |/4-2', { 'out-of-order': [1] }],
  ['thread', '1-2/   /. .', { 'empty-cell': [2, 3] }],
  ['thread', '1-2-.', { branch: [1], 'loose-end': [2] }],
])('%s %j breaks %j', (genre, picture, expected) => {
  expect(broken(genre, picture)).toEqual(expected);
});

test('a Thread may not cross a wall', () => {
  const { board, marks } = readDiagram(engineFor('thread').genre, ['1-2']);
  expect(board.genre.check({ ...board, walls: [0] }, marks)).toMatchObject([
    { rule: 'wall', edges: [0] },
  ]);
});

function pzprAccepts(board: Board, marks: Marks, name: string) {
  const { graph, width, height } = board;
  const puzzle = new pzpr.Puzzle().open(`${name}/${width}/${height}`);
  const offset = name === 'slither' ? 0 : 1;
  board.clues.forEach((clue, cell) => clue !== BLANK && puzzle.board.cell[cell].setQnum(clue));
  for (let vertex = 0; vertex < graph.vertexCount; vertex++) {
    const [x, y] = [graph.column(vertex) * 2 + offset, graph.row(vertex) * 2 + offset];
    if (marks[graph.edges[vertex * 4 + RIGHT]] === LINE) puzzle.board.getb(x + 1, y).setLine();
    if (marks[graph.edges[vertex * 4 + DOWN]] === LINE) puzzle.board.getb(x, y + 1).setLine();
  }
  return puzzle.check(true).complete;
}

describe.each([
  ['slitherlink', 'slither'],
  ['numberlink', 'numlin'],
])('the %s checker', (genre, name) => {
  test('agrees with pzpr on solutions and on near misses', () => {
    const random = new Random(genre);
    let accepted = 0;
    for (let round = 0; round < 200; round++) {
      // pzpr lets Numberlink's cells stay empty.
      const board = {
        ...PLAIN_BOARDS[genre]({ width: 5, height: 4 }, random),
        cover: genre !== 'numberlink',
      };
      const marks =
        engineFor(genre).search(board, new Budget()).solutions.at(0) ?? emptyMarks(board.graph);
      const { columns } = board.graph;
      const corner = random.below(columns - 1) + columns * random.below(board.graph.rows - 1);
      const block = board.graph.edgesAlong([
        corner,
        corner + 1,
        corner + columns + 1,
        corner + columns,
        corner,
      ]);
      for (const edge of random.pick([[], block, block.slice(0, 1)])) marks[edge] ^= LINE;
      expect(isSolved(board, marks)).toBe(pzprAccepts(board, marks, name));
      accepted += Number(isSolved(board, marks));
    }
    expect(accepted).toSatisfy((count: number) => count > 30 && count < 170);
  });
});
