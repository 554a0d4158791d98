// The third pass ends by taking a board only if it stands alone, and otherwise asks. No solver has a say.
import { BLANK, type Board } from '../../core/board.ts';
import { ThroughlineError } from '../../core/errors.ts';
import type { Genre } from '../../core/genre.ts';
import { eitherOf } from '../../core/words.ts';
import {
  AmbiguousText,
  attempt,
  quoted,
  validated,
  withWarnings,
  type Reading,
} from '../reading.ts';
import { boardsApart, boardsOf, describeSize, type Candidate } from './boards.ts';
import { boardOf, oddRow, strayCell, type Rows, type Table } from './cells.ts';
import { declarationsIn } from './heading.ts';
import { NUMBERING } from './labels.ts';
import { isRow, widthOf, type Line } from './lines.ts';
import { tablesOf } from './tables.ts';
import { writeGrid } from './write.ts';

/** A board with so few small numbers may be a slip in one genre, and valid in another only by chance. */
const FEW_CLUES = 9;

export interface GridOptions {
  /** For a bare grid. */
  readonly genre?: Genre | undefined;
  /** For a shape or a pattern, in which a row may be nothing but holes. */
  readonly hasNoComments?: boolean;
}

function readingOf({ board, leftOut = [], warnings }: Candidate): Reading {
  return { board, warnings: [...leftOut.map((each) => `${each} is left out`), ...warnings] };
}

/** The different boards among some candidates, after those that a test prefers have put out the rest. */
function distinct(all: readonly Candidate[]): readonly Candidate[] {
  const tests: ((candidate: Candidate) => boolean)[] = [
    ({ board, size }) => size?.isWidthFirst === true && size.sizes[0].width === board.width,
    // A 4 is a whole loop, so among clues that count lines it belongs to a label, a size or a year.
    ({ board }) => board.genre.numbers !== 'counts' || !board.clues.includes(4),
    // Nor do such clues count up along two sides by chance.
    ({ board, leftOut }) =>
      board.genre.numbers === 'counts' && leftOut?.includes(NUMBERING) === true,
  ];
  const kept = tests.reduce((some, test) => (some.some(test) ? some.filter(test) : some), all);
  const texts = kept.map(({ board }) => writeGrid(board));
  return kept.filter((_, at) => texts.indexOf(texts[at]) === at);
}

function askWhich(candidates: readonly Candidate[]): never {
  const sizes = [...new Set(candidates.map(({ board }) => describeSize(board)))];
  const doubted = candidates.flatMap(({ leftOut = [], size }) =>
    size?.mayBeRow ? `the line ${quoted(size.text)}` : leftOut,
  );
  const cause =
    doubted.length > 0 ? `, as ${doubted[doubted.length - 1]} may or may not be part of it` : '';
  const { width, height } = (
    candidates.find(({ board }) => board.width === board.height) ?? candidates[0]
  ).board;
  const [boards, advice] =
    sizes.length > 1
      ? [
          `a board ${sizes.join(', or ')}`,
          `put its size on a line above it, width first, as in ${width}x${height}`,
        ]
      : [
          `more than one board ${sizes[0]}`,
          'remove whatever is not part of it, or write . for each blank',
        ];
  throw new AmbiguousText(`this could be ${boards}${cause}`, advice, candidates.map(readingOf));
}

/** Asks about a board that has no rival, and yet may not be the one that was meant. */
function checkIsWhole(candidate: Candidate): void {
  const { board, layout, size } = candidate;
  const apart = boardsApart(candidate).map((part) => ({ board: { ...part, cover: board.cover } }));
  if (apart.length > 0)
    throw new AmbiguousText(
      `this could be one board ${describeSize(board)}, or ${apart.length} puzzles`,
      `put the size on a line above each puzzle, as in ${board.width}x${board.height}`,
      [{ board }, ...apart],
    );
  if (layout === 'spaced' && !size && board.width !== board.height)
    throw new AmbiguousText(
      'this seems to be a grid with spaces for blanks, which does not show where the board ends',
      'write . for each blank',
      [{ board }],
    );
}

/** The one board that some tables make in a genre. */
function choose(tables: readonly Table[], genre: Genre, mayStayEmpty: boolean = false): Candidate {
  const results = tables.flatMap((table) => boardsOf(table, genre));
  const cover = !(mayStayEmpty && genre.extras.includes('cover'));
  const valid = results
    .filter((each) => 'board' in each)
    .map((each) => ({ ...each, board: { ...each.board, cover } }));
  if (valid.length === 0) {
    const [{ fault }] = results
      .filter((each) => 'fault' in each)
      .toSorted((one, other) => other.checksPassed - one.checksPassed);
    const advice = tables[0].breaks?.length
      ? '; if this is several puzzles, put a title or a size above each'
      : '';
    throw new ThroughlineError(fault.code, fault.message + advice);
  }
  const candidates = valid.length > 1 ? distinct(valid) : valid;
  if (candidates.length > 1) askWhich(candidates);
  checkIsWhole(candidates[0]);
  return candidates[0];
}

/** Whether a grid that only one genre allows is surely of that genre. Letters, walls or a size such as `4x3` show care. */
function isPlain({ board, rows, size }: Candidate): boolean {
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
      [size?.text ?? '', ...rows.flat()].some((text) => /[\p{L}|]/u.test(text)))
  );
}

/** `hinted` is a genre that the title calls by another program's name for it. */
function inAnyGenre(
  genres: readonly Genre[],
  hinted: Genre | undefined,
  chooseIn: (genre: Genre) => Candidate,
): Candidate {
  const outcomes = new Map(genres.map((genre) => [genre, attempt(() => chooseIn(genre))]));
  const fitting = [...outcomes].filter(
    ([, each]) => !(each instanceof Error) || each instanceof AmbiguousText,
  );
  const messages = new Set(
    [...outcomes.values()].map((each) => each instanceof Error && each.message),
  );
  if (fitting.length === 0 && messages.size === 1) throw outcomes.get(genres[0]);
  const [genre, outcome] = fitting.find(([each]) => fitting.length === 1 || each === hinted) ?? [];
  if (outcome instanceof Error) throw outcome;
  if (outcome && (genre === hinted || isPlain(outcome))) return outcome;
  const titles = (fitting.length > 1 ? fitting : [...outcomes]).map(([{ title }]) => title);
  throw new ThroughlineError(
    'genre-needed',
    `this grid does not say whether it is ${eitherOf(titles)}`,
  );
}

/** The board, if Throughline writes it as just these lines, which then mean nothing else. */
function asWeWrite(lines: readonly Line[], genre: Genre, cover: boolean): Board | undefined {
  const rows = lines.filter(isRow).map(({ cells }) => cells);
  const board =
    (strayCell(rows) ?? oddRow(rows))
      ? undefined
      : attempt(() => ({ ...boardOf(rows, genre), cover }));
  const text = lines.map((line) => line.text).join('\n');
  return !board || board instanceof Error || writeGrid(board) !== text.trim()
    ? undefined
    : validated(board);
}

/** Reads rows that another format has already cut into cells. */
export function readRows(rows: Rows, genre: Genre): Reading {
  return readingOf(choose([{ rows, layout: 'framed' }], genre));
}

export function readGrid(
  lines: readonly Line[],
  genres: readonly Genre[],
  { genre: given, hasNoComments = false }: GridOptions,
): Reading {
  const { titled, mentioned, hinted, mayStayEmpty } = declarationsIn(lines, genres);
  const ours = titled && asWeWrite(lines, titled, !mayStayEmpty);
  if (ours) return { board: ours };
  const tables = tablesOf(lines, hasNoComments);
  const chooseIn = (genre: Genre): Candidate => choose(tables, genre, mayStayEmpty);
  const genre = titled ?? given ?? mentioned;
  const notes = lines
    .slice(lines.findLastIndex(isRow))
    .filter(({ kind, cells }) => kind === 'words' && cells.length !== widthOf(lines.filter(isRow)));
  const chosen = genre ? chooseIn(genre) : inAnyGenre(genres, hinted, chooseIn);
  return withWarnings(
    readingOf(chosen),
    notes.slice(0, 1).map(({ text }) => `${quoted(text.trim())}, under the grid, is left out`),
  );
}
