// The second pass: cuts lines into blocks. Each holds one puzzle, or what might be one, for the third pass to ask about.
import type { Piece } from '../piece.ts';
import { HOLE, MOST_CHARACTERS } from '../reading.ts';
import { isCell, isWrittenBlank, type StatedSize } from './cells.ts';
import { cornerColumns } from './drawn.ts';
import { announcesAnswer, sizeIn, underSize } from './heading.ts';
import {
  bodyOf,
  classify,
  couldBeRow,
  isRow,
  MOST_LINES,
  numbersIn,
  widthOf,
  type Line,
} from './lines.ts';
import { isWholeBoard } from './one-line.ts';

/** Some lines, as far as cutting needs to know them. */
interface Block {
  readonly lines: readonly Line[];
  /** The words above the rows. */
  readonly title: readonly Line[];
  readonly size: StatedSize | undefined;
  readonly rows: readonly Line[];
  readonly width: number;
}

function isWords({ kind }: Line): boolean {
  return kind === 'words';
}

function blockOf(lines: readonly Line[]): Block {
  const { size, rest } = underSize(lines);
  const rows = rest.filter(isRow);
  const title = lines.slice(0, lines.findIndex(isRow)).filter(isWords);
  return { lines, title, size, rows, width: widthOf(rows) };
}

/** Whether a block has all the rows that its size counts. */
function isComplete({ lines, size, rows, width }: Block): boolean {
  if (!size) return false;
  const blankRows = lines.filter(
    ({ kind, cells }) => /padding|rule/.test(kind) && cells.length === width,
  );
  const fitting = size.sizes.filter((each) => each.width === width);
  return (
    (fitting.length > 0 ? fitting : size.sizes).every(
      ({ height }) => height <= rows.length + blankRows.length,
    ) || isWholeBoard(rows[0], size)
  );
}

/** Whether an empty spreadsheet row under these rows cannot be one more of them. */
function writesBlanks(rows: readonly Line[]): boolean {
  const cells = rows.flatMap(({ cells: row }) =>
    row.slice(row.findIndex(Boolean), row.findLastIndex(Boolean) + 1),
  );
  const isFullSquare = rows.length > 2 && cells.length === rows.length ** 2;
  return !cells.includes('') && (isFullSquare || cells.some(isWrittenBlank));
}

/** Words or rules of one length, one under the other, are more likely rows whose cells have run together. */
function areBothRows(one: Line, other: Line): boolean {
  const pair = [one, other];
  if (pair.every(({ kind }) => kind === 'rule'))
    return (
      one.cells.length === other.cells.length &&
      pair.every(({ text }) => /^[-_#]+$|\p{Emoji_Presentation}/u.test(text))
    );
  return (
    pair.every((line) => isWords(line) && line.cells.filter(Boolean).length > 2) &&
    !pair.every(({ text }) => /^\p{Lu}\p{Ll}{2}/u.test(text)) &&
    couldBeRow(one, other) &&
    couldBeRow(other, one)
  );
}

/** A stated size shows that a line which begins with a hole is a row, and that each line of a single column is one cell. */
function underStatedSize(line: Line, ...above: (readonly Line[])[]): Line {
  const text = line.text.trim();
  const isOneCell = text !== '' && isCell(text);
  if (!isOneCell && !(text.startsWith(HOLE) && line.cells.every(isCell))) return line;
  const { sizes = [] } = sizeIn(above.flat().filter(isWords)) ?? {};
  if (isOneCell && sizes.at(0)?.width === 1) return { ...line, kind: 'row', cells: [text] };
  return !isOneCell && sizes.some(({ width }) => width === line.cells.length)
    ? { ...line, kind: 'row' }
    : line;
}

/** Whether a row begins a new block. `between` are the lines since the last row. */
function startsBlock(row: Line, lines: readonly Line[], between: readonly Line[]): boolean {
  const last = lines[lines.length - 1];
  const hasOtherWidth = row.cells.length !== last.cells.length;
  if (
    last.kind === 'row' &&
    isWholeBoard(row) &&
    lines.filter(isRow).every((line) => isWholeBoard(line))
  )
    return true;
  if (between.length === 0 && !hasOtherWidth) return false;
  const block = blockOf(lines);
  const words = between.filter((line) => isWords(line) && !couldBeRow(line, last));
  if (between.some(({ kind }) => kind === 'gap')) {
    // A number or two alone stay with the grid under them, as its size.
    const numbers = lines.filter(isRow).flatMap((line) => numbersIn(line) ?? [0, 0, 0, 0]);
    const isTitled = words.length > 0 && between[0].kind === 'gap';
    return !hasOtherWidth || isComplete(block) || numbers.length > (isTitled ? 1 : 3);
  }
  if (words.length > 0) {
    const isSetOff = between[0].kind === 'padding' || words.some(announcesAnswer) || sizeIn(words);
    return (
      Boolean(isSetOff) ||
      isComplete(block) ||
      (block.title.length > 0 && block.rows.length * 2 >= block.width)
    );
  }
  // Comments may head the puzzles of a batch. If the rows under one are too few for a puzzle, they are joined on again.
  if (between.some((line) => line.kind === 'comment' && !couldBeRow(line, last)))
    return lines[0].kind === 'comment' || isComplete(block) || block.rows.length === block.width;
  return hasOtherWidth && numbersIn(row) !== undefined && isComplete(block);
}

/** Whether the rows under a gap may be more of the board above it. */
function mayContinue(above: Block, below: Block): boolean {
  const [one, other] = [above.rows.length, below.rows.length];
  if (below.size || below.title.length > 0) return false;
  if ([above, below].some(({ rows, size }) => rows.length === 1 && isWholeBoard(rows[0], size)))
    return false;
  if ((above.size && !isComplete(above)) || one === 1 || other === 1) return true;
  const drawn = bodyOf([...underSize(above.lines).rest, ...below.lines]).map(({ text }) => text);
  const corners = cornerColumns(drawn)?.length;
  // Between rows of dots, a row without clues is an empty line; but two squares are two puzzles.
  if (corners) return drawn.length !== 4 * corners - 1 || drawn[2 * corners - 1] !== '';
  const isFlat = Math.min(one, other) * 2 <= above.width;
  return above.width === below.width && isFlat && (one !== other || above.width % one === 0);
}

/** What a block is, if it only trails the board above it. */
function asTrailer(block: Block, above: Block): string | undefined {
  const isAnswer = ({ title }: Block): boolean => title.slice(-1).some(announcesAnswer);
  if (isAnswer(block) && !isAnswer(above)) return 'the solution under the grid';
  if (block.title.length > 0 || block.size) return undefined;
  const texts = bodyOf(block.lines).map(({ text }) => text.replaceAll(/\s|-(?=1)/g, ''));
  // A contest's file closes with a size of nothing.
  if (above.size && /^0{1,3}$/.test(texts.join())) return 'the closing line of zeros';
  // A .slk file goes on with the level edges, and then the upright ones.
  const marks = above.size ? /^[._|x01-]+$/ : /^([._|-]+|0+)$/;
  const more = [(texts.at(0) ?? '').length - above.width, texts.length - above.rows.length].join();
  const isEdges =
    above.rows.length > 1 && /^(0,1|1,0)$/.test(more) && texts.every((text) => marks.test(text));
  return isEdges ? 'each grid of edges under the clues' : undefined;
}

/** Takes the lines that are not JSON, links or other programs' files, and holds few of them at a time. */
export class Blocks {
  private readonly emit: (piece: Piece) => void;
  /** Those of the block in hand, as far as its last row. */
  private lines: Line[] = [];
  /** The lines since then. The next row, or the end, shows whose they are. */
  private between: Line[] = [];
  /** The block before, which waits to see whether the one in hand is more of it. */
  private held: (Block & { readonly leftOut: string[] }) | undefined;

  constructor(emit: (piece: Piece) => void) {
    this.emit = emit;
  }

  /** Whether the last line was a row or words. */
  get isOpen(): boolean {
    return /row|words/.test((this.between.at(-1) ?? this.lines.at(-1))?.kind ?? '');
  }

  add(written: Line): void {
    const { lines, between } = this;
    const line = underStatedSize(written, lines, between);
    const above = between.at(-1);
    if (above && areBothRows(above, line)) {
      between.pop();
      return [above, line].forEach((each) => this.add({ ...each, kind: 'row' }));
    }
    // Where x is the blank, a row such as `21x3` is no size.
    if (
      isWords(line) &&
      !above &&
      lines.length > 0 &&
      sizeIn([line]) &&
      couldBeRow(line, lines[lines.length - 1])
    )
      return this.add({ ...line, kind: 'row' });
    if (!isRow(line)) {
      const isGap =
        line.kind === 'padding' &&
        between.at(-1)?.kind !== 'padding' &&
        writesBlanks(underSize(lines).rest.filter(isRow));
      between.push(isGap && !numbersIn(lines[lines.length - 1]) ? classify('', line.number) : line);
      if (between.length > MOST_LINES / 2) between.splice(MOST_LINES / 4, 1);
      return;
    }
    if (lines.length > 0 && startsBlock(line, lines, between)) {
      // The lines above the gap, or else above the next title, belong to the rows above them.
      const cuts = between.some(({ kind }) => kind === 'gap') ? ['gap'] : ['words', 'comment'];
      const count = between.findIndex((each) => cuts.includes(each.kind) || announcesAnswer(each));
      this.endBlock(between.splice(0, count < 0 ? between.length : count));
    }
    if (this.lines.length <= MOST_LINES) this.lines.push(...between, line);
    this.between = [];
  }

  /** Hands over all that is held. Returns the words and gaps that are left, which belong to no grid. */
  flush(): Line[] {
    // A size with no rows under it is no note on the grid above.
    const end = this.between.findIndex((line) => sizeIn([line])?.isWidthFirst);
    if (this.lines.length > 0) this.endBlock(this.between.splice(0, end < 0 ? Infinity : end));
    this.hold(undefined);
    return this.between.splice(0).filter((line) => isWords(line) || line.kind === 'gap');
  }

  private endBlock(closing: readonly Line[]): void {
    const { held } = this;
    const block = blockOf([...this.lines.splice(0), ...closing]);
    const trailer = held && asTrailer(block, held);
    if (trailer) held.leftOut.push(trailer);
    else if (!held || !mayContinue(held, block)) this.hold(block);
    else if (held.lines.length <= 2 * MOST_LINES)
      this.held = { ...held, ...blockOf([...held.lines, ...block.lines]) };
  }

  private hold(block: Block | undefined): void {
    if (this.held) {
      const { lines, rows, leftOut } = this.held;
      const line = rows[0].number;
      const characters = lines.reduce((sum, { text }) => sum + text.length, 0);
      if (characters > MOST_CHARACTERS) this.emit({ kind: 'too-large', text: '', line });
      else this.emit({ kind: 'grid', lines, line, leftOut });
    }
    this.held = block && { ...block, leftOut: [] };
  }
}
