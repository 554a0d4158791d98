import { addressesIn } from '../addresses.ts';
import { isTitle, isTitleLine, SIZE_LINE } from '../grid/titles.ts';
import { APPENDIX, startsPzprv3 } from '../pzprv3.ts';
import { Gathering, type Piece } from './piece.ts';

/** Such a pzprv3 file has empty lines in it, where its links to the right would be. */
const ONE_COLUMN_FILE = /^\s*pzprv3.*\n.*\n.*\n *1 *\n/i;

/** Smaller numbers are more likely a puzzle of one row. */
function sidesIn(line: string): number[] {
  const [, one, , other] = SIZE_LINE.exec(line) ?? [];
  const sides = [Number(one), Number(other)];
  return Math.min(...sides) >= 3 ? sides : [];
}

/** An empty line, or the fence that a chat or a forum puts around code. */
const GAP = /^([^\S\t]*|```\w*\s*)$/;

/** Neither a link's bare fragment nor a row that starts with a spreadsheet's error is one. */
function isComment(line: string): boolean {
  return /^\s*"?#(?!\/p\d+\/|[A-Z][A-Z/0]+[!?]?"?[\t;,])/.test(line);
}

/** Whether a line begins a puzzle of its own, whatever came before it. */
export function standsAlone(line: string): boolean {
  return startsPzprv3(line) || (!line.includes('"') && addressesIn(line).length > 0);
}

/** Sorts the lines that are not JSON into links, pzprv3 files, grids and the titles above them. */
export class Paragraphs {
  private readonly emit: (piece: Piece) => void;
  private open: Gathering | undefined;
  /** Words are a title only if a puzzle follows. */
  private titles: Piece[] = [];
  private size: Piece | undefined;
  private isInFile = false;
  private inAppendix = false;

  constructor(emit: (piece: Piece) => void) {
    this.emit = emit;
  }

  /** Returns true if the line belongs to the blocks that close a pzprv3 file, which look like JSON. */
  skips(line: string): boolean {
    const opens = APPENDIX.test(line);
    if (!opens && (!this.inAppendix || standsAlone(line))) return (this.inAppendix = false);
    this.inAppendix = line.trim() !== '' && !(opens ? /\}\s*$/ : /^\}/).test(line);
    return true;
  }

  add(text: string, line: number): void {
    if (isComment(text)) return;
    const isOneColumnFile = (): boolean => ONE_COLUMN_FILE.test(this.open?.text.slice(0, 60) ?? '');
    if (GAP.test(text)) return isOneColumnFile() ? undefined : this.endParagraph('gap');
    if (startsPzprv3(text) || (this.isInFile && /^\p{Lu}\p{Ll}/u.test(text) && isOneColumnFile()))
      this.endParagraph('other');
    if (!this.open) this.isInFile = startsPzprv3(text);
    const addresses = startsPzprv3(text) ? [] : addressesIn(text);
    if (addresses.length === 0) return (this.open ??= new Gathering(line)).add(`${text}\n`);
    this.interrupt();
    for (const address of addresses) this.emit({ kind: 'address', text: address, line });
  }

  /** Something of another kind begins. It uses up any title. */
  interrupt(): void {
    this.endParagraph('other');
    this.releaseSize();
    this.titles = [];
  }

  close(): void {
    this.endParagraph('end');
    this.releaseSize();
    for (const title of this.titles) this.emit(title);
  }

  private endParagraph(next: 'gap' | 'other' | 'end'): void {
    const { open } = this;
    this.open = undefined;
    if (!open || (!open.isTooLarge && open.text.trim() === '')) return;
    const text = open.text.slice(0, -1);
    const lines = text.split('\n');
    const isFile = open.isTooLarge || startsPzprv3(text);
    const isWords = !isFile && (isTitle(lines) || (next === 'other' && lines.every(isTitleLine)));
    if (isFile || isWords) this.releaseSize();
    if (isWords && next === 'gap') {
      // Only the latest few are kept, so that a long text of nothing but words takes no memory.
      this.titles = [...this.titles.slice(-3), open.as('stray')];
      return;
    }
    if (isFile) this.emit(open.as('pzprv3'));
    else if (isWords)
      lines.forEach((each, index) =>
        this.emit({ kind: 'stray', text: each, line: open.line + index }),
      );
    else
      this.addGrid(
        { ...open.as('grid'), text, title: this.titles.map((title) => title.text).join(' ') },
        lines.length,
      );
    this.titles = [];
  }

  /** Two numbers alone may be the size of the grid after the gap, so they wait to see it. */
  private addGrid(grid: Piece, rows: number): void {
    const { size } = this;
    const sides = sidesIn(size?.text ?? '');
    if (size && sides.includes(rows)) {
      this.size = undefined;
      return this.emit({ ...size, text: `${sides.join('x')}\n${grid.text}` });
    }
    this.releaseSize();
    if (rows === 1 && sidesIn(grid.text).length > 0) this.size = grid;
    else this.emit(grid);
  }

  private releaseSize(): void {
    if (this.size) this.emit(this.size);
    this.size = undefined;
  }
}
