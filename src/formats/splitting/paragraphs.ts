import { LONGEST_SIDE } from '../../core/board.ts';
import { addressesIn, holdsPuzzle } from '../addresses.ts';
import { couldBeRow, looksLikeComment } from '../grid/comments.ts';
import { isTitle, RULE, SIZE_LINE } from '../grid/titles.ts';
import { APPENDIX, startsPzprv3 } from '../pzprv3.ts';
import { PieceBuffer, type Piece } from './piece.ts';

/** Such a pzprv3 file has empty lines in it, where its links to the right would be. */
const ONE_COLUMN_FILE = /^\s*pzprv3.*\n.*\n.*\n *1 *\n/i;

function sidesIn(line: string): number[] {
  const [, one, , other] = SIZE_LINE.exec(line) ?? [];
  return one === undefined ? [] : [Number(one), Number(other)];
}

/** An empty line, or the fence that a chat or a forum puts around code. */
const GAP = /^([^\S\t]*|```\w*\s*)$/;

/** Whether a line begins a puzzle of its own, whatever came before it. */
export function standsAlone(line: string): boolean {
  return startsPzprv3(line) || (!line.includes('"') && addressesIn(line).length > 0);
}

/** Sorts the lines that are not JSON into links, pzprv3 files, grids and the titles above them. */
export class Paragraphs {
  private readonly emit: (piece: Piece) => void;
  private open: PieceBuffer | undefined;
  /** Words are a title only if a puzzle follows. */
  private titles: Piece[] = [];
  private size: Piece | undefined;
  /** This paragraph's comments that could be rows, each with how many other lines come before it. Only a grid gets them. */
  private doubtful: { text: string; line: number; place: number }[] = [];
  private openLines = 0;
  /** A paragraph of nothing else, which is a grid only if the text has no other puzzle. */
  private commentedGrid: Piece | undefined;
  private hasEmitted = false;
  private isInFile = false;
  /** Whatever comes straight under a link or some JSON is a bad line among them, and no grid or title. */
  private followsOneLiner = false;
  private inAppendix = false;

  constructor(emit: (piece: Piece) => void) {
    this.emit = (piece) => {
      this.hasEmitted = true;
      emit(piece);
    };
  }

  /** Returns true if the line belongs to the blocks that close a pzprv3 file, which look like JSON. */
  skips(line: string): boolean {
    const opens = APPENDIX.test(line);
    if (!opens && (!this.inAppendix || standsAlone(line))) return (this.inAppendix = false);
    this.inAppendix = line.trim() !== '' && !(opens ? /\}\s*$/ : /^\}/).test(line);
    return true;
  }

  add(text: string, line: number): void {
    if (looksLikeComment(text)) {
      if (this.doubtful.length <= LONGEST_SIDE && couldBeRow(text))
        this.doubtful.push({ text, line, place: this.openLines });
      return;
    }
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
    const addresses = startsFile ? [] : addressesIn(text);
    // Under a title, a link that holds no puzzle only says where the puzzle came from.
    const isSource =
      this.open &&
      addresses.length === 1 &&
      !holdsPuzzle(addresses[0]) &&
      isTitle(this.open.text.trim().split('\n'));
    if (addresses.length > 0 && !isSource) {
      this.interrupt();
      for (const address of addresses) this.emit({ kind: 'address', text: address, line });
    } else if (!this.followsOneLiner) {
      (this.open ??= new PieceBuffer(line)).add(`${text}\n`);
      this.openLines++;
    } else if (text.trim() !== '') this.emit({ kind: 'stray', text, line });
  }

  /** A link or some JSON begins. It uses up any title. */
  interrupt(): void {
    this.endParagraph(false);
    this.releaseSize();
    this.titles = [];
    this.followsOneLiner = this.hasEmitted = true;
  }

  /** With no puzzle under them, words are no title; and `3.` is a puzzle after all. */
  close(): void {
    this.endParagraph(true);
    this.releaseSize();
    if (this.commentedGrid && !this.hasEmitted) return this.emit(this.commentedGrid);
    for (const title of this.titles.filter(({ text }) => !RULE.test(text)))
      this.emit({ ...title, kind: /^\s*\d+\.\s*$/.test(title.text) ? 'grid' : 'stray' });
  }

  private endParagraph(isSetOff: boolean): void {
    const { open, doubtful } = this;
    [this.open, this.doubtful, this.openLines] = [undefined, [], 0];
    const title = this.titles.map(({ text }) => text).join(' ');
    if (!open && doubtful.length > 1 && doubtful.some(({ text }) => /[^#\s]/.test(text)))
      this.commentedGrid ??= {
        kind: 'grid',
        text: doubtful.map(({ text }) => text).join('\n'),
        line: doubtful[0].line,
        title,
      };
    if (!open || (!open.isTooLarge && open.text.trim() === '')) return;
    const text = open.text.slice(0, -1);
    const lines = text.split('\n');
    const isFile = open.isTooLarge || startsPzprv3(text);
    // A size above rows that all begin with holes is no heading.
    const isHeading =
      !isFile && isTitle(lines) && !sidesIn(lines[lines.length - 1]).includes(doubtful.length);
    if (isFile || isHeading) this.releaseSize();
    if (isHeading && isSetOff) {
      // Only the latest few are kept, so that a long text of nothing but words takes no memory.
      this.titles = [...this.titles.slice(-3), { ...open.as('stray'), text }];
      return;
    }
    if (isFile) this.emit(open.as('pzprv3'));
    else if (isHeading)
      lines.forEach((each, index) =>
        this.emit({ kind: 'stray', text: each, line: open.line + index }),
      );
    else {
      const all = doubtful.reduceRight(
        (others, { text: row, place }) => others.toSpliced(place, 0, row),
        lines,
      );
      // A size that a gap sets off as a title can still settle which lines are rows.
      const size = this.titles.at(-1)?.text.split('\n').at(-1) ?? '';
      if (doubtful.length > 0 && sidesIn(size).includes(all.length)) all.unshift(size);
      this.addGrid({ ...open.as('grid'), text: all.join('\n'), title }, lines, doubtful.length);
    }
    this.titles = [];
  }

  /** Two numbers alone may be the size of the grid after the gap, so they wait to see it. */
  private addGrid(grid: Piece, lines: readonly string[], doubtful: number): void {
    const { size } = this;
    const rows = lines.length;
    const sides = sidesIn(size?.text ?? '');
    if (
      size &&
      rows + doubtful > 1 &&
      sides.some((side) => side >= rows && side <= rows + doubtful)
    ) {
      this.size = undefined;
      return this.emit({ ...size, text: `${sides.join('x')}\n${grid.text}` });
    }
    this.releaseSize();
    if (rows === 1 && sidesIn(lines[0]).length > 0 && grid.text.endsWith(lines[0]))
      this.size = { ...grid, text: lines[0] };
    else this.emit(grid);
  }

  private releaseSize(): void {
    if (this.size) this.emit(this.size);
    this.size = undefined;
  }
}
