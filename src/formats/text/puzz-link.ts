import { BLANK, type SquareBoard } from '../../core/board.ts';
import type { Genre } from '../../core/genre.ts';
import {
  finished,
  pzprBoard,
  pzprNameOf,
  QUESTION,
  readPzprName,
  refuseEveryDot,
  refuseVariant,
} from './pzpr-genres.ts';
import { AmbiguousText, attempt, cannotHold, quoted, refuse, type Reading } from './reading.ts';

const SITE = 'https://puzz.link/p?';
const LARGEST_NUMBER = 0xfff;
/** `g` to `z`, which are 16 to 35 as digits, stand for 1 to 20 blanks. */
const BEFORE_G = 15;
const LONGEST_RUN = 20;
/** A Slitherlink clue's digit is raised by this for each of the one or two blanks that it takes with it. */
const CLUES = 5;

/** `query` is what follows the question mark. */
export function isPuzzLinkQuery(query: string): boolean {
  return /^(pzprv3[\d.]*\/|[a-z][\w-]*\/(v:[^/]*\/)?([a-z]+\/)*\d+\/\d+(\/|$))/i.test(query);
}

/** Returns how many cells it lists. */
function readBody({ clues, width, height }: SquareBoard, body: string, isLoop: boolean): number {
  const tokens = isLoop ? /[\da-eg-z.]|([^])/gu : /[\da-z.]|-[\da-f]{2}|\+[\da-f]{3}|([^])/gu;
  let cell = 0;
  for (const { 0: token, 1: stray, index } of body.matchAll(tokens)) {
    // With every cell accounted for, a last full stop is the end of a sentence.
    if (cell >= clues.length && body.slice(index) === '.') break;
    if (stray) refuse(`${quoted(stray)} has no meaning at that place in a puzz.link address`);
    const value =
      token.length > 1 ? Number.parseInt(token.slice(1), 16) : Number.parseInt(token, 36);
    if (cell >= clues.length)
      refuse(`it lists more cells than the ${width}×${height} that it gives as its size`);
    if (token === '.') clues[cell++] = QUESTION;
    else if (token.length === 1 && value > BEFORE_G) cell += value - BEFORE_G;
    else {
      clues[cell] = isLoop ? value % CLUES : value;
      cell += isLoop ? 1 + Math.floor(value / CLUES) : 1;
    }
  }
  return cell;
}

export function readPuzzLinkQuery(query: string, genres: readonly Genre[]): Reading {
  const [genre, ...parts] = query
    .toLowerCase()
    .replace(/[/=]{1,2}$/, '')
    .split('/');
  const name = readPzprName(genre);
  if (parts.at(0)?.startsWith('v:')) refuseVariant();
  const flags = /^[a-z]+$/.test(parts.at(0) ?? '') ? parts.shift() : undefined;
  if (name === 'slither' && flags === 'f') refuseEveryDot();
  if (flags && !(name === 'arukone' && flags === 'e'))
    refuse(`the variant with the flag ${quoted(flags)} is not supported`);
  const [width, height, body = '', ...rest] = parts;
  if (![width, height].every((side) => /^\d+$/.test(side)))
    refuse('a puzz.link address needs a width and a height after its genre');
  if (rest.length > 0)
    refuse(
      `${quoted(rest.join('/'))} follows the cells, and does not belong in a puzz.link address`,
    );
  const board = pzprBoard(
    name,
    { width: Number(width), height: Number(height) },
    flags === 'e',
    genres,
  );
  const cells = board.clues.length;
  const listed = readBody(board, body, name === 'slither');
  // With no cells at all it is an empty board, unless the cut may have fallen in its height.
  const isWhole = body ? listed >= cells : query.endsWith('/') || width === height;
  if (isWhole) return { board: finished(board, name) };
  const head = [genre, flags, width, height].filter(Boolean).join('/');
  const meant = attempt(() => finished(board, name));
  throw new AmbiguousText(
    `this address lists ${listed} of its ${cells} cells, so it seems to have been cut short`,
    `copy it again, or if the rest are blank, use ${SITE}${head}/${body}${writeBlanks(cells - listed)}`,
    meant instanceof Error ? [] : [{ board: meant }],
  );
}

function writeBlanks(count: number): string {
  const rest = count % LONGEST_RUN;
  return 'z'.repeat(count / LONGEST_RUN) + (rest > 0 ? (BEFORE_G + rest).toString(36) : '');
}

function writeNumber(clue: number): string {
  if (clue > LARGEST_NUMBER)
    cannotHold(`a puzz.link address holds numbers up to ${LARGEST_NUMBER}, not ${clue}`);
  return (clue > 0xff ? '+' : clue > 0xf ? '-' : '') + clue.toString(16);
}

export function writePuzzLink(board: SquareBoard): string {
  const { clues, width, height } = board;
  const name = pzprNameOf(board, 'a puzz.link address');
  const isBlank = (cell: number): boolean => cell >= clues.length || clues[cell] === BLANK;
  let body = '';
  for (let cell = 0; cell < clues.length;) {
    let blanks = 0;
    if (isBlank(cell)) {
      while (clues[cell + blanks] === BLANK) blanks++;
      body += writeBlanks(blanks);
      cell += blanks;
      continue;
    }
    while (name === 'slither' && blanks < 2 && isBlank(cell + 1 + blanks)) blanks++;
    body += writeNumber(clues[cell] + CLUES * blanks);
    cell += 1 + blanks;
  }
  return `${SITE}${name}/${width}/${height}/${body}`;
}
