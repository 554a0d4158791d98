import { BLANK, LONGEST_SIDE, type Board } from '../../core/board.ts';
import { ThroughlineError } from '../../core/errors.ts';
import type { Genre } from '../../core/genre.ts';
import { eitherOf } from '../../core/words.ts';
import { ourNameFor } from '../genre-names.ts';
import { checkSize, validated, type Reading } from '../reading.ts';
import type { Piece } from '../splitting/piece.ts';
import type { Candidate } from './candidate.ts';
import { candidatesFor } from './candidates.ts';
import { LONGEST_ROW } from './cells.ts';
import { choose, type Choice, type Valid } from './choose.ts';
import { checkBoardKind, declaresNoFill } from './declarations.ts';
import { MAY_STAY_EMPTY, writeGrid } from './write.ts';

/** A board with so few small numbers may be a slip in one genre, and valid in another only by chance. */
const FEW_CLUES = 9;
/** Room for the largest board as a drawing, or with a cell to a line. */
const MOST_LINES = LONGEST_SIDE * (LONGEST_SIDE + 3);

export interface GridOptions {
  /** For a bare grid. */
  readonly genre?: Genre | undefined;
  /** For a shape or a pattern, whose clues cannot tell a row that begins with a hole from a comment. */
  readonly hasNoComments?: boolean;
}

/** Whether a grid that only one genre allows is surely of that genre. Letters, walls or a size such as `4x3` show care. */
function isPlain({ board, rows, size }: Valid): boolean {
  const numbers = board.clues.filter((clue) => clue !== BLANK);
  const others = numbers.filter((number) => number !== 0);
  // These may be pairs or stops with a slip in them, among zeros for blanks.
  const isMostlyZeros =
    numbers.length === board.clues.length &&
    others.length > 1 &&
    others.length <= Math.min(FEW_CLUES, numbers.length / 3);
  return (
    !isMostlyZeros &&
    (numbers.length > FEW_CLUES ||
      numbers.some((number) => number === 0 || number > 4) ||
      [size?.line ?? '', ...rows.flat()].some((text) => /[\p{L}|]/u.test(text)))
  );
}

/** Outside a table, a row that counts up is clues if that makes pairs or stops of them. */
function withoutNeedlessLabels(choices: readonly Choice[]): readonly Choice[] {
  const isWhole = (choice: Choice): boolean =>
    'board' in choice &&
    !choice.wasLabelled &&
    !choice.isTable &&
    choice.board.genre.numbers !== 'counts';
  return choices.some(isWhole) ? choices.filter((choice) => !('wasLabelled' in choice)) : choices;
}

/** `hinted` is a genre that the title calls by another program's name for it. */
function inAnyGenre(
  genres: readonly Genre[],
  hinted: Genre | undefined,
  chooseIn: (genre: Genre) => Choice,
): Choice {
  const choices = genres.map(chooseIn);
  const messages = new Set(choices.map((choice) => 'fault' in choice && choice.fault.message));
  if (messages.size === 1 && !messages.has(false)) return choices[0];
  const fitting = withoutNeedlessLabels(choices).filter(
    (choice) => 'board' in choice || choice.fits,
  );
  if (fitting.length === 1 && ('fault' in fitting[0] || isPlain(fitting[0]))) return fitting[0];
  const named = fitting.find((choice) => 'board' in choice && choice.board.genre === hinted);
  if (named) return named;
  const possible = genres.filter((_, at) => fitting.length < 2 || fitting.includes(choices[at]));
  throw new ThroughlineError(
    'genre-needed',
    `this grid does not say whether it is ${eitherOf(possible.map(({ title }) => title))}`,
  );
}

/** A title that begins with a genre settles it. Otherwise `given` does, or a genre named in the title. */
function genreOf(
  words: readonly string[],
  genres: readonly Genre[],
  given?: Genre,
): Genre | undefined {
  const named = genres.filter(({ name }) => words.includes(name));
  return (
    named.find(({ name }) => name === words[0]) ??
    given ??
    (named.length === 1 ? named[0] : undefined)
  );
}

function linesOf(text: string): string[] {
  // This also undoes a word processor's ellipsis, and full-width digits.
  const lines = text
    .normalize('NFKC')
    .split('\n')
    .filter((line) => !/^"?sep=.?"?\s*$/i.test(line));
  if (lines.length > MOST_LINES)
    checkSize({ width: 1, height: Infinity }, `a grid of ${lines.length} rows`);
  // One line may hold every cell of a board.
  const longest = lines.length > 3 ? LONGEST_ROW : LONGEST_ROW * 20;
  if (lines.some(({ length }) => length > longest))
    checkSize({ width: Infinity, height: 1 }, 'a grid with so long a row');
  return lines;
}

function headingOf(candidates: readonly Candidate[]): string {
  return (candidates.at(-1)?.heading ?? []).join(' ').toLowerCase();
}

export function readGrid(
  { text, title = '', header = '', warnings = [] }: Omit<Piece, 'kind' | 'line'>,
  genres: readonly Genre[],
  { genre: given, hasNoComments = false }: GridOptions,
): Reading {
  const lines = linesOf(text);
  const candidates = candidatesFor({ lines, heading: [title], doubt: 0, warnings }, hasNoComments);
  const heading = headingOf(candidates);
  const declarations = `${header}\n${heading}`;
  checkBoardKind(declarations);
  const cover = !heading.includes(MAY_STAY_EMPTY);
  const isOurs = (board: Board): boolean =>
    writeGrid({ ...board, cover }) === `${title}\n\n${text}`;
  const chooseIn = (genre: Genre): Choice => choose(candidates, genre, isOurs);
  const words = heading.match(/\p{L}+/gu) ?? [];
  const hinted = genres.find(({ name }) => words.some((word) => ourNameFor(word) === name));
  const genre = genreOf(words, genres, given);
  const choice = genre ? chooseIn(genre) : inAnyGenre(genres, hinted, chooseIn);
  if ('fault' in choice) throw choice.fault;
  const { board } = choice;
  const mayStayEmpty =
    !cover || (board.genre.extras.includes('cover') && declaresNoFill(declarations));
  return {
    board: mayStayEmpty ? validated({ ...board, cover: false }) : board,
    warnings: choice.warnings,
  };
}
