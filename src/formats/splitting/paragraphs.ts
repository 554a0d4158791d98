import { LONGEST_SIDE } from '../../core/board.ts';
import { addressesIn, holdsPuzzle } from '../addresses.ts';
import { isFlowLevel } from '../foreign/flow-level.ts';
import { couldBeRow } from '../grid/cells.ts';
import { looksLikeComment } from '../grid/comments.ts';
import { isDeclaration } from '../grid/declarations.ts';
import { isTitle } from '../grid/titles.ts';
import { APPENDIX, startsPzprv3 } from '../pzprv3.ts';
import { Assembler } from './assembler.ts';
import { beginsNextGrid } from './joins.ts';
import { PieceBuffer, type Piece } from './piece.ts';

/** Such a pzprv3 file has empty lines in it, where its links to the right would be. */
const ONE_COLUMN_FILE = /^\s*pzprv3.*\n.*\n.*\n *1 *\n/i;

/** An empty line, or what a chat, a forum or a program puts around a block of text. */
const GAP = /^[^\S\t]*$|^(```\w*|\[\/?code\]|<\/?pre>|(\w+ ?= ?)?("""|''')\\?)\s*$/i;

const LONGEST_HEADER = 1000;

/** Cells that could pass for a Loopy ID, as in `5x5:..3.2`, or for its seed, as in `2#1..`. */
function isCells(line: string): boolean {
  const text = line.trim();
  return text.includes(':')
    ? /^\d+x\d+:[\dA-Z]*[._-][\dA-Z._-]*$/.test(text)
    : text.includes('#') && couldBeRow(text) && !/\dt\d|^\d+x\d+\w*#\d{4}/i.test(text);
}

/** Whether a line begins a puzzle of its own, whatever came before it. */
export function standsAlone(line: string): boolean {
  return startsPzprv3(line) || (!line.includes('"') && addressesIn(line).length > 0);
}

/** Sorts the lines that are not JSON into links, pzprv3 files, and paragraphs of anything else. */
export class Paragraphs {
  private readonly emit: (piece: Piece) => void;
  private readonly assembler: Assembler;
  private open: PieceBuffer | undefined;
  private lines: string[] = [];
  /** This paragraph's comments that could be rows, each with how many other lines come before it. Only a grid gets them. */
  private doubtful: { text: string; line: number; place: number }[] = [];
  private header = '';
  private isInFile = false;
  /** Whatever comes straight under a link or some JSON is a bad line among them, and no grid or title. */
  private followsOneLiner = false;
  private inAppendix = false;

  constructor(emit: (piece: Piece) => void) {
    this.emit = emit;
    this.assembler = new Assembler(emit);
  }

  /** Returns true if the line belongs to the blocks that close a pzprv3 file, which look like JSON. */
  skips(line: string): boolean {
    const opens = APPENDIX.test(line);
    if (!opens && (!this.inAppendix || standsAlone(line))) return (this.inAppendix = false);
    this.inAppendix = line.trim() !== '' && !(opens ? /\}\s*$/ : /^\}/).test(line);
    return true;
  }

  add(text: string, line: number): void {
    if (looksLikeComment(text)) return this.addComment(text, line);
    const isOneColumnFile = (): boolean =>
      this.isInFile && ONE_COLUMN_FILE.test(this.open?.text.slice(0, 60) ?? '');
    if (GAP.test(text)) {
      this.followsOneLiner = false;
      return isOneColumnFile() ? undefined : this.endParagraph(true);
    }
    const startsFile = startsPzprv3(text);
    if (startsFile || (/^\p{Lu}\p{Ll}/u.test(text) && isOneColumnFile())) this.endParagraph(false);
    if (!this.open) this.isInFile = startsFile;
    if (startsFile) this.followsOneLiner = false;
    const pieces = startsFile ? [] : this.oneLinersIn(text, line);
    if (pieces.length > 0) {
      this.interrupt();
      pieces.forEach((piece) => this.emit(piece));
    } else if (!this.followsOneLiner) this.addToParagraph(text, line);
    else if (text.trim() !== '') this.emit({ kind: 'stray', text, line });
  }

  /** A link or some JSON begins. */
  interrupt(): void {
    this.endParagraph(false);
    this.assembler.interrupt();
    this.header = '';
    this.followsOneLiner = true;
  }

  close(): void {
    this.endParagraph(true);
    this.assembler.close();
  }

  private addComment(text: string, line: number): void {
    const start = text.slice(0, LONGEST_HEADER);
    if (this.header.length < LONGEST_HEADER && isDeclaration(start)) this.header += `${start}\n`;
    if (this.doubtful.length <= LONGEST_SIDE && couldBeRow(text))
      this.doubtful.push({ text, line, place: this.lines.length });
  }

  private oneLinersIn(text: string, line: number): Piece[] {
    if (isFlowLevel(text)) return [{ kind: 'foreign', text, line }];
    const addresses = isCells(text) ? [] : addressesIn(text);
    // Under a title, a link that holds no puzzle only says where the puzzle came from.
    const isSource =
      addresses.length === 1 &&
      !holdsPuzzle(addresses[0]) &&
      this.lines.length < 10 &&
      isTitle(this.lines);
    return isSource ? [] : addresses.map((address) => ({ kind: 'address', text: address, line }));
  }

  private addToParagraph(text: string, line: number): void {
    const above =
      this.doubtful.length > 0 && this.lines.length <= LONGEST_SIDE
        ? [this.lines, this.allLines()]
        : [this.lines];
    if (!this.isInFile && above.some((lines) => beginsNextGrid(text, lines)))
      this.endParagraph(true);
    this.open ??= new PieceBuffer(line);
    this.open.add(`${text}\n`);
    if (this.open.isTooLarge) this.lines = [];
    else this.lines.push(text);
  }

  private allLines(): string[] {
    return this.doubtful.reduceRight(
      (others, { text, place }) => others.toSpliced(place, 0, text),
      this.lines,
    );
  }

  private endParagraph(isSetOff: boolean): void {
    const { open, lines, header } = this;
    const line = open?.line ?? this.doubtful.at(0)?.line;
    const allLines = this.allLines();
    [this.open, this.lines, this.doubtful] = [undefined, [], []];
    if (open && (open.isTooLarge || this.isInFile)) {
      this.assembler.interrupt();
      this.emit(open.as('pzprv3'));
    } else if (line !== undefined && (!open || open.text.trim() !== '' || lines.length === 1))
      this.assembler.add({ lines, allLines, line, header, isSetOff });
    if (open) this.header = '';
  }
}
