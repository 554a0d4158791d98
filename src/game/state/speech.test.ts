import { expect, test } from 'vitest';
import { blankBoard } from '../../core/board.ts';
import { engineFor } from '../../frontends/library/engines.ts';
import { describePlaces } from './speech.ts';

test.each([
  ['thread', 'row 1, column 2'],
  ['numberlink', 'row 1, column 2'],
  ['slitherlink', 'dot row 1, column 1; dot row 1, column 2'],
])('each marked place in %s is named once', (genre, rest) => {
  const board = blankBoard(engineFor(genre).genre, { width: 3, height: 3 });
  expect(describePlaces(board, { cells: [0], vertices: [0, 1] })).toBe(
    `Marked: the cell at row 1, column 1; ${rest}.`,
  );
});
