import { addressesIn, holdsPuzzle } from './addresses.ts';
import type { FileFormat } from './foreign/format.ts';
import { formatStartedBy } from './foreign/formats.ts';
import { Blocks } from './grid/blocks.ts';
import { isCell } from './grid/cells.ts';
import { classify, type Line } from './grid/lines.ts';
import { bracketsOpened, startsCode } from './grid/source-code.ts';
import { JsonValues, startsJson } from './json-values.ts';
import { PieceBuffer, type Piece } from './piece.ts';
import { MOST_CHARACTERS } from './reading.ts';

/** The first is what Python's CSV writer leaves on Windows. */
const LINE_END = /\r\r\n|\r\n|[\r\n]/;
/** Room for every cell of the largest board. */
const LONGEST_ROW = 80_000;
const PAGE = /^\s*<!doctype html/i;
const TAG = /<throughline-puzzle\s(?:[^>]*\s)?puzzle="([^"]*)"/g;
const ENTITIES: Readonly<Record<string, string>> = { quot: '"', amp: '&', lt: '<', gt: '>' };

/** Cells that could pass for a Loopy ID, as in `5x5:..3.2`, or for its seed, as in `2#1..`. */
function isCells({ text, cells }: Line): boolean {
  return text.includes(':')
    ? /^\s*\d+x\d+:[\dA-Z]*[._-][\dA-Z._-]*\s*$/.test(text)
    : text.includes('#') && cells.every(isCell) && !/\dt\d|^\d+x\d+\w*#\d{4}/i.test(text);
}

/** The puzzles on a line of a page that Throughline wrote. */
function puzzlesInTags(line: string): string[] {
  return Array.from(line.matchAll(TAG), ([, value]) =>
    value.replaceAll(/&(?:#(\d{1,5})|(quot|amp|lt|gt));/g, (_, code?: string, name?: string) =>
      name ? ENTITIES[name] : String.fromCharCode(Number(code)),
    ),
  );
}

/** Cuts a text of any length and any mix of formats into puzzles, holding few of them at a time. */
export class Splitter {
  private found: Piece[] = [];
  private readonly json = new JsonValues((piece) => this.found.push(piece));
  private readonly blocks = new Blocks((piece) => this.found.push(piece));
  private line = 1;
  /** The part of the current line that has not been passed on. */
  private partial = '';
  /** What is done with the rest of a line that was too long to hold. */
  private overflow: 'json' | 'dropped' | undefined;
  /** Carriage returns at the end of the text so far, which may be the start of a longer line end. */
  private returns = '';
  /** Another program's file, while its lines last. */
  private file: { format: FileFormat; text: PieceBuffer; lines: string[] } | undefined;
  /** Brackets that are open. They are source code, unless they turn out to begin JSON. */
  private code: { depth: number; text: PieceBuffer } | undefined;
  /** Once a web page begins, only its puzzles' tags count. */
  private isPage = false;
  /** Whatever comes straight under a link or some JSON is a bad line among them, and no grid or title. */
  private followsOneLiner = false;

  /** Takes the next part of the text, and returns the pieces that it completes. */
  push(text: string): Piece[] {
    const whole = this.returns + text;
    this.returns = /\r{0,2}$/.exec(whole.slice(-2))?.[0] ?? '';
    const parts = whole.slice(0, whole.length - this.returns.length).split(LINE_END);
    parts.forEach((part, index) => {
      this.partial += part;
      if (index < parts.length - 1) this.endLine();
      else if (this.partial.length > MOST_CHARACTERS) this.passOn();
    });
    return this.found.splice(0);
  }

  end(): Piece[] {
    if (this.partial !== '') this.endLine();
    this.endFile();
    this.endCode();
    this.json.close();
    // With no puzzle under them, words are no title.
    const words = this.blocks.flush().find(({ kind }) => kind === 'words');
    if (words) this.found.push({ kind: 'stray', text: words.text, line: words.number });
    return this.found.splice(0);
  }

  private endLine(): void {
    this.passOn();
    this.json.endLine();
    this.overflow = undefined;
    this.line++;
  }

  private passOn(): void {
    const { json, file, code, line, overflow } = this;
    // Files that were joined end to end have a byte-order mark at the start of each.
    const text = this.partial.replace(/^\uFEFF+/, '');
    this.partial = '';
    if (overflow) return overflow === 'json' ? json.feed(text, line) : undefined;
    const isLong = text.length > LONGEST_ROW;
    if (file?.format.continues(file.lines, text)) return this.addToFile(text);
    this.endFile();

    // One broken line never swallows those after it.
    if (json.isInObject && json.isCutShortBy(text)) json.endObject();
    if (
      json.isOpen &&
      !isLong &&
      !text.includes('"') &&
      (formatStartedBy(text) || addressesIn(text).length > 0)
    )
      json.close();
    const opening = code?.text.text ?? '';
    const isJson = opening.length < 200 && startsJson(opening + text.slice(0, 2000));
    if (!this.isPage && (json.isOpen || isJson)) {
      this.interrupt([]);
      if (code) json.feed(opening, code.text.line);
      this.code = undefined;
      json.feed(text, line);
      this.overflow = 'json';
    } else if ((this.isPage ||= PAGE.test(text)) || text.includes('<throughline-puzzle ')) {
      const kindOf = (puzzle: string): 'json' | 'address' =>
        startsJson(puzzle) ? 'json' : 'address';
      this.interrupt(
        puzzlesInTags(text).map((puzzle) => ({ kind: kindOf(puzzle), text: puzzle, line })),
      );
    } else if (isLong) {
      this.interrupt([{ kind: 'too-large', text: '', line }]);
      this.overflow = 'dropped';
    } else if (code || startsCode(text)) this.addCode(text);
    else this.addLine(text);
  }

  private addCode(text: string): void {
    const code = (this.code ??= { depth: 0, text: new PieceBuffer(this.line) });
    code.text.add(`${text}\n`);
    code.depth += bracketsOpened(text);
    if (code.depth <= 0) this.endCode();
  }

  private endCode(): void {
    const text = this.code?.text;
    this.code = undefined;
    if (text?.isTooLarge) this.interrupt([text.as('too-large')]);
    else if (text) this.blocks.add({ kind: 'code', number: text.line, text: text.text, cells: [] });
  }

  private addToFile(line: string): void {
    this.file?.text.add(`${line}\n`);
    if (this.file?.text.isTooLarge) this.file.lines = [];
    this.file?.lines.push(line);
  }

  private endFile(): void {
    if (this.file) this.found.push(this.file.text.as('file'));
    this.file = undefined;
  }

  private addLine(text: string): void {
    const { line: number } = this;
    const format = formatStartedBy(text);
    if (format) {
      this.interrupt([]);
      this.followsOneLiner = false;
      this.file = { format, text: new PieceBuffer(number), lines: [] };
      return this.addToFile(text);
    }
    const line = classify(text, number);
    const isComment = line.kind === 'comment' && !text.startsWith('#/');
    const addresses = isComment || isCells(line) ? [] : addressesIn(text);
    // Beside a grid or its title, a link that holds no puzzle only says where the puzzle came from.
    if (
      addresses.length === 1 &&
      !holdsPuzzle(addresses[0]) &&
      !/\?\w+\/|#\/?p\d|penpa/.test(text) &&
      this.blocks.isOpen
    )
      return;
    if (addresses.length > 0)
      return this.interrupt(
        addresses.map((address) => ({ kind: 'address', text: address, line: number })),
      );
    const isNothing = ['gap', 'padding', 'rule'].includes(line.kind);
    this.followsOneLiner &&= !isNothing;
    if ((this.followsOneLiner && !isComment) || text.includes('\0'))
      this.found.push({ kind: 'stray', text, line: number });
    else this.blocks.add(line);
  }

  /** A puzzle that is no grid comes next. Words are its title only if a gap sets them off. */
  private interrupt(pieces: readonly Piece[]): void {
    const left = this.blocks.flush();
    for (const { text, number } of left.slice(left.findLastIndex(({ kind }) => kind === 'gap') + 1))
      if (!this.isPage) this.found.push({ kind: 'stray', text, line: number });
    this.found.push(...pieces);
    this.followsOneLiner = true;
  }
}

export function piecesOf(text: string): Piece[] {
  const splitter = new Splitter();
  return [...splitter.push(text), ...splitter.end()];
}
