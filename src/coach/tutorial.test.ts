import { expect, test } from 'vitest';
import { allSolutions } from '../../test/support/brute-force.ts';
import { edgesMarked, emptyMarks, LINE, marksWithLines } from '../core/marks.ts';
import { GENRES } from '../genres/frontends.ts';
import { loadGuide } from '../genres/guides.ts';
import { keptOf, readTutorial, stepAt } from './tutorial.ts';

test.each(GENRES)(
  'the guided $title has one solution, which its steps draw in turn',
  async (genre) => {
    const puzzle = readTutorial(genre, (await loadGuide(genre)).tutorial);
    const { board, solution, steps } = puzzle;
    const linesOf = (marks: Uint8Array) => edgesMarked(marks, LINE);
    const after = (count: number) =>
      marksWithLines(
        board.lattice,
        steps.slice(0, count).flatMap(({ lines }) => lines),
      );
    expect(allSolutions(board, emptyMarks(board.lattice)).map(linesOf)).toEqual([
      linesOf(solution),
    ]);
    expect(linesOf(after(steps.length))).toEqual(linesOf(solution));
    expect([...steps.keys(), steps.length].map((count) => stepAt(puzzle, after(count)))).toEqual([
      ...steps.keys(),
      -1,
    ]);
  },
);

test('a stroke that strays keeps only what is still joined to its number', async () => {
  const genre = GENRES[1];
  const puzzle = readTutorial(genre, (await loadGuide(genre)).tutorial);
  const { lattice } = puzzle.board;
  const along = (...cells: number[]) => marksWithLines(lattice, lattice.edgesAlong(cells));
  expect(keptOf(puzzle, along(0, 1, 5, 6, 7))).toEqual(along(0, 1));
});
