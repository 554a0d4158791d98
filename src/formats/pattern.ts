import type { CluePattern, Genre } from '../core/genre.ts';
import { differences } from '../core/marks.ts';
import { NO_PUZZLE, readAll } from './read.ts';
import { refuse } from './reading.ts';

/** Reads a grid in which `?` is a clue to be found. It is read as any grid is, once with those as blanks and once as numbers. */
export function readPattern(text: string, genre: Genre, genres: readonly Genre[]): CluePattern {
  // The clues that it gives need not make a puzzle yet.
  const lenient = genres.map((each) => ({ ...each, faultInClues: () => undefined }));
  const [blank, numbered] = ['.', '1'].map((standIn) => {
    const readings = readAll(text.replaceAll(/[?？]/g, standIn), lenient, {
      genre: lenient[genres.indexOf(genre)],
    });
    if (readings.length > 1)
      refuse(`there are ${readings.length} grids in the pattern, and it must have just one`);
    return readings.at(0)?.board ?? refuse(NO_PUZZLE);
  });
  if (blank.genre.name !== genre.name)
    refuse(`this is a pattern for ${blank.genre.title}, not ${genre.title}`);
  if (blank.lattice !== numbered.lattice)
    refuse('the first line could be the size or a row; put the size first, as in 5x5');
  return { board: { ...blank, genre }, places: differences(blank.clues, numbered.clues) };
}
