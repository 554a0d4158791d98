import { addressesIn, holdsPuzzle } from './addresses.ts';
import type { FileFormat } from './foreign/format.ts';
import { formatStartedBy } from './foreign/formats.ts';
import { Blocks } from './rows/blocks.ts';
import { isCell } from './rows/cells.ts';
import { classify, type Line } from './rows/lines.ts';
import { bracketsOpened, startsCode } from './rows/source-code.ts';
import { JsonValues, startsJson } from './json-values.ts';
import type { Piece } from './piece.ts';
import { MOST_CHARACTERS, MOST_TILED_CHARACTERS } from './reading.ts';

/** Python's CSV writer leaves two returns on Windows. Those at the end of the text so far may begin a longer line end. */
const LINE_END = /\r{0,2}\n|\r(?!\r?$)/;
/** Room for every cell of the largest board. */
const LONGEST_ROW = 80_000;
/** A link that was meant to hold a puzzle, though it may be damaged. */
const PUZZLE_LINK = /\?\w+\/|#\/?p\d|penpa/;
const PAGE = /^\s*<!doctype html/i;
const TAG = /<throughline-puzzle\s(?:[^>]*\s)?puzzle="([^"]*)"/g;
const ENTITY = /&(?:#(\d{1,5})|(quot|amp|lt|gt));/g;
const ENTITIES: Readonly<Record<string, string>> = { quot: '"', amp: '&', lt: '<', gt: '>' };

/** Cells that could pass for a Loopy ID, as in `5x5:..3.2`, or for its seed, as in `2#1..`. */
function isCells({ text, cells }: Line): boolean {
  return text.includes(':')
    ? /^\s*\d+x\d+:[\dA-Z]*[._-][\dA-Z._-]*\s*$/.test(text)
    : text.includes('#') && cells.every(isCell) && !/\dt\d|^\d+x\d+\w*#\d{4}/i.test(text);
}

/** Whether a line has a link or a tag that spells out a tiled board, and so may be very long. */
function listsDots(line: string): boolean {
  return /\.dots(=|%3D)|^<throughline-puzzle /i.test(line.slice(0, 2000));
}

/** The puzzles on a line of a page that Throughline wrote. */
function puzzlesInTags(html: string, line: number): Piece[] {
  return Array.from(html.matchAll(TAG), ([, value]) => {
    const text = value.replaceAll(ENTITY, (_, code?: string, name?: string) =>
      name ? ENTITIES[name] : String.fromCharCode(Number(code)),
    );
    return { kind: startsJson(text) ? 'json' : 'address', text, line };
  });
}

/** Only a link that spells out a tiled board is longer than any row. */
function puzzlesOnLongLine(text: string, line: number): Piece[] {
  const links = listsDots(text) && text.length <= MOST_TILED_CHARACTERS ? addressesIn(text) : [];
  return links.length > 0
    ? links.map((link) => ({ kind: 'address', text: link, line }))
    : [{ kind: 'too-large', text: '', line }];
}

/** Lines that belong together: another program's file, or else source code, while its brackets are open. */
interface Passage {
  readonly format: FileFormat | undefined;
  readonly line: number;
  lines: string[];
  characters: number;
  depth: number;
}

/** Cuts a text of any length and any mix of formats into puzzles, holding few of them at a time. */
export class Splitter {
  private readonly found: Piece[] = [];
  private readonly json = new JsonValues((piece) => this.found.push(piece));
  private readonly blocks = new Blocks((piece) => this.found.push(piece));
  private line = 1;
  /** The part of the current line that has not been passed on. */
  private partial = '';
  /** Whether the start of that line was too long to hold, and what it turned out to be. */
  private overflow: 'json' | 'dropped' | undefined;
  private passage: Passage | undefined;
  /** Once a web page begins, only its puzzles' tags count. */
  private isPage = false;
  /** Whatever comes straight under a link or some JSON is a bad line among them, and no grid or title. */
  private followsOneLiner = false;

  /** Takes the next part of the text, and returns the pieces that it completes. */
  push(text: string): Piece[] {
    const lines = (this.partial + text).split(LINE_END);
    this.partial = lines.pop() ?? '';
    for (const line of lines) {
      this.take(line, '\n');
      this.overflow = undefined;
      this.line++;
    }
    const longest = listsDots(this.partial) ? MOST_TILED_CHARACTERS : MOST_CHARACTERS;
    if (this.partial.length > longest) {
      this.take(this.partial, '');
      this.partial = '';
    }
    return this.found.splice(0);
  }

  end(): Piece[] {
    const last = this.partial === '' ? [] : this.push('\n');
    this.endPassage();
    this.json.close();
    // With no puzzle under them, words are no title.
    const words = this.blocks.flush().find(({ kind }) => kind === 'words');
    if (words) this.found.push({ kind: 'stray', text: words.text, line: words.number });
    return [...last, ...this.found.splice(0)];
  }

  private take(written: string, ending: string): void {
    const { json, line, overflow } = this;
    if (overflow) return overflow === 'json' ? json.feed(written + ending, line) : undefined;
    // Files that were joined end to end have a byte-order mark at the start of each.
    const text = written.replace(/^\uFEFF+/, '');
    if (this.passage?.format?.continues(this.passage.lines, text)) return this.gather(text);
    if (this.passage?.format) this.endPassage();
    const isLong = text.length > LONGEST_ROW;
    json.startLine(text);
    const mayBeOther = json.isOpen && !isLong && !text.includes('"');
    if (mayBeOther && (formatStartedBy(text) || addressesIn(text).length > 0)) json.close();

    // Brackets that seemed to open source code may turn out to begin JSON.
    const code = this.passage;
    const opening = code && code.characters < 200 ? `${code.lines.join('\n')}\n` : '';
    const isJson = (!code || opening !== '') && startsJson(opening + text.slice(0, 2000));
    if (!this.isPage && (json.isOpen || isJson)) {
      this.interrupt([]);
      this.passage = undefined;
      json.feed(opening, code?.line ?? line);
      json.feed(text + ending, line);
      this.overflow = 'json';
    } else if ((this.isPage ||= PAGE.test(text)) || text.includes('<throughline-puzzle '))
      this.interrupt(puzzlesInTags(text, line));
    else if (isLong) {
      this.interrupt(puzzlesOnLongLine(text, line));
      this.overflow = 'dropped';
    } else if (code || startsCode(text)) this.gather(text);
    else this.addLine(text);
  }

  private gather(text: string, format?: FileFormat): void {
    this.passage ??= { format, line: this.line, lines: [], characters: 0, depth: 0 };
    const { passage } = this;
    if ((passage.characters += text.length + 1) > MOST_CHARACTERS) passage.lines = [];
    passage.lines.push(text);
    if (!passage.format && (passage.depth += bracketsOpened(text)) <= 0) this.endPassage();
  }

  private endPassage(): void {
    if (!this.passage) return;
    const { format, line, lines, characters } = this.passage;
    const text = `${lines.join('\n')}\n`;
    this.passage = undefined;
    if (characters > MOST_CHARACTERS) this.interrupt([{ kind: 'too-large', text: '', line }]);
    else if (format) this.found.push({ kind: 'file', text, line });
    else this.blocks.add({ kind: 'code', number: line, text, cells: [] });
    this.followsOneLiner = false;
  }

  private addLine(text: string): void {
    const format = formatStartedBy(text);
    if (format) {
      this.interrupt([]);
      return this.gather(text, format);
    }
    const { line } = this;
    const classified = classify(text, line);
    const isComment = classified.kind === 'comment' && !text.startsWith('#/');
    const addresses = isComment || isCells(classified) ? [] : addressesIn(text);
    // Beside a grid or its title, a link that holds no puzzle only says where the puzzle came from.
    const isSource = addresses.length === 1 && this.blocks.isOpen && !PUZZLE_LINK.test(text);
    if (isSource && !holdsPuzzle(addresses[0])) return;
    if (addresses.length > 0)
      return this.interrupt(addresses.map((each) => ({ kind: 'address', text: each, line })));
    this.followsOneLiner &&= !['gap', 'padding', 'rule'].includes(classified.kind);
    if ((this.followsOneLiner && !isComment) || text.includes('\0'))
      this.found.push({ kind: 'stray', text, line });
    else this.blocks.add(classified);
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
