import { isSquare, type SquareBoard } from '../../core/board.ts';
import type { CluePattern, Genre } from '../../core/genre.ts';
import { differences } from '../../core/marks.ts';
import { NO_PUZZLE, readAll } from './read.ts';
import { refuse } from './reading.ts';

/** Reads one board, whose clues need not make a puzzle. `what` names the text in a refusal. */
export function readUnfinished(
  text: string,
  genre: Genre,
  genres: readonly Genre[],
  what: 'pattern' | 'shape',
): SquareBoard {
  const lenient = genres.map((each) => ({ ...each, faultInClues: () => undefined }));
  const readings = readAll(text, lenient, {
    genre: lenient[genres.indexOf(genre)],
    hasNoComments: true,
  });
  if (readings.length > 1)
    refuse(`there are ${readings.length} grids in the ${what}, and it must have just one`);
  const board = readings.at(0)?.board ?? refuse(NO_PUZZLE);
  if (!isSquare(board)) refuse(`a ${what} must be a grid of squares, and this is a tiled board`);
  if (what === 'pattern' && board.genre.name !== genre.name)
    refuse(`this is a pattern for ${board.genre.title}, not ${genre.title}`);
  return { ...board, genre };
}

/** Reads a grid in which `?` is a clue to be found. It is read as any grid is, once with those as blanks and once as numbers. */
export function readPattern(
  text: string,
  genre: Genre,
  genres: readonly Genre[],
): CluePattern & { readonly board: SquareBoard } {
  const [blank, numbered] = ['.', '1'].map((standIn) =>
    readUnfinished(text.replaceAll(/[?？]/g, standIn), genre, genres, 'pattern'),
  );
  if (blank.clues.length !== numbered.clues.length)
    refuse('the first line could be the size or a row; put the size first, as in 5x5');
  return { board: blank, places: differences(blank.clues, numbered.clues) };
}
