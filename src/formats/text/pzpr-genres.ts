import { BLANK, isShaped, type Board, type SquareBoard } from '../../core/board.ts';
import type { Genre } from '../../core/genre.ts';
import type { Size } from '../../grid/polygons.ts';
import { boardOfSize, cannotHold, genreNamed, quoted, refuse, validated } from './reading.ts';

/** What puzz.link's addresses and its pzprv3 files have in common. */
export type PzprName = 'slither' | 'numlin' | 'arukone';

/** Stands for a `?` clue until the board is finished. */
export const QUESTION = -2;

const NAMES = new Map<string, PzprName>([
  ['slither', 'slither'],
  ['slitherlink', 'slither'],
  ['numlin', 'numlin'],
  ['numberlink', 'numlin'],
  ['arukone', 'arukone'],
]);

export function readPzprName(text: string): PzprName {
  const name = text.toLowerCase().replace(/_(edit|play)$/, '');
  return (
    NAMES.get(name) ??
    refuse(`the genre ${quoted(name)} is not supported; only slither, numlin and arukone are`)
  );
}

export function pzprNameOf(board: Board, format: string): PzprName {
  const { genre, cover } = board;
  if (genre.name === 'slitherlink') return 'slither';
  if (genre.name === 'numberlink' && isShaped(board))
    cannotHold(
      `${format} cannot hold a Numberlink’s walls or holes; a link, JSON or a plain grid can`,
    );
  if (genre.name === 'numberlink') return cover ? 'arukone' : 'numlin';
  return cannotHold(`${format} cannot hold ${genre.title}, only Slitherlink and Numberlink`);
}

export function refuseVariant(): never {
  return refuse('it announces extra rules ("v:"), and variants are not supported');
}

export function refuseEveryDot(): never {
  return refuse('the variant in which the loop must visit every dot is not supported');
}

export function pzprBoard(
  name: PzprName,
  size: Size,
  mayStayEmpty: boolean,
  genres: readonly Genre[],
): SquareBoard {
  const genre = genreNamed(name === 'slither' ? 'slitherlink' : 'numberlink', genres);
  return { ...boardOfSize(genre, size), cover: name !== 'numlin' && !mayStayEmpty };
}

/** A `?` constrains nothing in Slitherlink. In Numberlink two of them are a pair, which gets the first free number. */
export function finished(board: SquareBoard, name: PzprName): SquareBoard {
  const { clues } = board;
  const questions = clues.filter((clue) => clue === QUESTION).length;
  if (name !== 'slither' && questions !== 0 && questions !== 2)
    refuse(
      `? occurs ${questions === 1 ? 'only once' : `${questions} times`}, but it must occur twice, as a pair`,
    );
  const used = new Set(clues);
  let free = 1;
  while (used.has(free)) free++;
  const standIn = name === 'slither' ? BLANK : free;
  return validated({ ...board, clues: clues.map((clue) => (clue === QUESTION ? standIn : clue)) });
}
