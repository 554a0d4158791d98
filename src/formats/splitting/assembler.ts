import { LONGEST_SIDE } from '../../core/board.ts';
import { foreignFormatOf } from '../foreign/formats.ts';
import { fitsAmong, widthOf } from '../grid/cells.ts';
import { sidesIn } from '../grid/sizes.ts';
import { isOpenList } from '../grid/source-code.ts';
import { announcesAnswer, isEndMark, isTitle, isYear, leftOutBelow, RULE } from '../grid/titles.ts';
import { MOST_CHARACTERS } from '../reading.ts';
import {
  continuesDrawing,
  doubleSpacedWidth,
  hasSizeLine,
  isEdgeGrid,
  isLoneRow,
  isSizeOf,
  isSetApart,
  MOST_GRID_LINES,
  sidesAlone,
} from './joins.ts';
import type { Paragraph } from './paragraph.ts';
import type { Piece } from './piece.ts';

const EDGES_LEFT_OUT = 'the grids of edges under the clues are left out';
const ANSWER_LEFT_OUT = 'the solution under the grid is left out';
const EMPTY_DRAWN_ROW = 'an empty line in the drawing is taken for a row without clues';
const DOUBLE_SPACED = 'the rows have empty lines between them, and are taken for one grid';

/** A year, or a number too short or too high to be a row of clues that stand together. */
function isPuzzleNumber(line: string): boolean {
  return /^(\d\d?|\d*[5-9]\d*)$/.test(line.trim()) || isYear(line);
}

function joined(parts: readonly Paragraph[], between: readonly string[] = []): Paragraph {
  const join = (key: 'lines' | 'allLines'): string[] =>
    parts.flatMap((part, at) => [...(at > 0 ? between : []), ...part[key]]);
  return {
    line: parts[0].line,
    lines: join('lines'),
    allLines: join('allLines'),
    header: parts.map(({ header }) => header).join(''),
    isSetOff: parts[parts.length - 1].isSetOff,
    warnings: parts.flatMap(({ warnings = [] }) => warnings),
  };
}

/** Only among rows whose cells stand between tabs is it a row of blanks. */
function isOnlyTabs({ allLines }: Paragraph): boolean {
  return allLines.every((line) => line.trim() === '');
}

/** Puts paragraphs together into puzzles: a grid with its title, its size, and whatever trails it. */
export class Assembler {
  private readonly emit: (piece: Piece) => void;
  /** Words are a title only if a puzzle follows. */
  private titles: Paragraph[] = [];
  /** A number or two alone may be the size of the grid after the gap. */
  private size: Paragraph | undefined;
  /** Paragraphs of one row each, which may be one grid. */
  private loneRows: Paragraph[] = [];
  /** The latest puzzle waits to see whether the next paragraph belongs to it. */
  private held: Piece | undefined;
  /** How many paragraphs it has been tried with. Each try takes time in step with its length, so they are limited. */
  private tries = 0;
  /** A paragraph of nothing but comments, which is a grid only if the text has no other puzzle. */
  private commentedGrid: Piece | undefined;
  private hasPuzzle = false;

  constructor(emit: (piece: Piece) => void) {
    this.emit = emit;
  }

  add(paragraph: Paragraph): void {
    if (isOnlyTabs(paragraph)) {
      if (this.loneRows.length <= LONGEST_SIDE) this.loneRows.push(paragraph);
      return;
    }
    if (this.loneRows.every(isOnlyTabs) && this.addToHeld(paragraph)) return;
    const last = this.loneRows.at(-1)?.allLines.at(-1);
    const [first] = paragraph.allLines;
    const isSize = last !== undefined && sidesIn(first) && !fitsAmong(first, [last]);
    const whole = this.withDotsAbove(paragraph);
    if (
      isSize ||
      isSetApart(this.loneRows, whole) ||
      this.loneRows.length > LONGEST_SIDE ||
      !isLoneRow(whole, false)
    )
      this.placeLoneRows();
    if (isLoneRow(whole, true) && !foreignFormatOf(whole.lines.join('\n')))
      this.loneRows.push(whole);
    else {
      this.placeLoneRows();
      this.place(whole);
    }
  }

  /** A puzzle of another format comes next. It uses up any title. */
  interrupt(): void {
    this.placeLoneRows();
    this.placeSize();
    this.hold(undefined);
    this.titles = [];
    this.hasPuzzle = true;
  }

  /** With no puzzle under them, words are no title; and `3.` is a puzzle after all. */
  close(): void {
    this.placeLoneRows();
    this.placeSize();
    if (this.commentedGrid && !this.hasPuzzle) return this.emit(this.commentedGrid);
    for (const { lines, line } of this.titles) {
      const text = lines.join('\n');
      if (RULE.test(text)) continue;
      if (/^\s*\d+\.\s*$/.test(text)) this.hold({ kind: 'grid', text, line });
      else if (this.held?.kind === 'grid') this.warn(leftOutBelow(text));
      else this.hold({ kind: 'stray', text, line });
    }
    this.hold(undefined);
  }

  private hold(piece: Piece | undefined): void {
    if (this.held) this.emit(this.held);
    this.held = piece;
    this.tries = 0;
    this.hasPuzzle ||= piece !== undefined;
  }

  private warn(warning: string): void {
    if (this.held)
      this.held = { ...this.held, warnings: [...new Set(this.held.warnings).add(warning)] };
  }

  private addToHeld(paragraph: Paragraph): boolean {
    const { held } = this;
    if (!held || this.titles.length > 0 || this.size || ++this.tries > MOST_GRID_LINES)
      return false;
    const more = paragraph.allLines.join('\n');
    const lines = held.kind === 'grid' ? held.text.split('\n') : [];
    const isList =
      lines.length <= MOST_GRID_LINES && isOpenList(held.text) && /^\s*[[\]{}()"']/.test(more);
    const isDrawing = held.kind === 'grid' && continuesDrawing(lines, paragraph.allLines);
    const isMore =
      held.kind === 'foreign'
        ? foreignFormatOf(held.text.slice(0, 200))?.continues?.(held.text, more)
        : held.kind === 'grid' && (isList || isDrawing);
    if (isMore && held.text.length + more.length < MOST_CHARACTERS)
      this.held = { ...held, text: `${held.text}\n\n${more}` };
    else if (isEdgeGrid(lines, paragraph)) this.warn(EDGES_LEFT_OUT);
    else return false;
    if (isDrawing && paragraph.allLines.length > 5) this.warn(EMPTY_DRAWN_ROW);
    return true;
  }

  /** A drawing whose first rows have no clues begins with lone rows of dots. */
  private withDotsAbove(paragraph: Paragraph): Paragraph {
    const above = this.loneRows.at(-1);
    if (!above || !continuesDrawing(above.allLines, paragraph.allLines)) return paragraph;
    this.loneRows.pop();
    return this.withDotsAbove(joined([above, paragraph], ['']));
  }

  private placeLoneRows(): void {
    const all = this.loneRows.splice(0);
    const filled = all.filter((row) => !isOnlyTabs(row));
    const usesTabs = filled.some(({ lines }) => lines.at(-1)?.slice(1).includes('\t'));
    const rows = usesTabs ? all : filled;
    const width = rows.length > 1 ? doubleSpacedWidth(rows) : undefined;
    if (width === undefined) return filled.forEach((row) => this.place(row));
    const isRow = ({ allLines }: Paragraph): boolean =>
      !isTitle(allLines) || widthOf(allLines[allLines.length - 1]) === width;
    const [start, end] = [rows.findIndex(isRow), rows.findLastIndex(isRow) + 1];
    const grid = { ...joined(rows.slice(start, end)), warnings: [DOUBLE_SPACED] };
    for (const each of [...rows.slice(0, start), grid, ...rows.slice(end)]) this.place(each);
  }

  private placeSize(): void {
    const { size } = this;
    this.size = undefined;
    if (!size) return;
    if (this.held?.kind === 'grid' && isEndMark(size.lines[0]) && this.titles.length === 0)
      return this.warn(leftOutBelow(size.lines[0]));
    this.hold(this.gridOf(size));
    this.titles = [];
  }

  private gridOf({ allLines, line, header, warnings }: Paragraph): Piece {
    const title = this.titles.map(({ lines }) => lines.join('\n')).join(' ');
    const headers = this.titles.map((each) => each.header).join('') + header;
    return { kind: 'grid', text: allLines.join('\n'), line, title, header: headers, warnings };
  }

  /** Passes over what only trails the latest grid: its solution, or the end mark of a contest's file. */
  private leavesOut({ lines }: Paragraph): boolean {
    const { held, titles } = this;
    if (held?.kind !== 'grid' || this.size || lines.length === 0) return false;
    const heading = titles.at(-1)?.lines.at(-1) ?? (lines.length > 1 ? lines[0] : '');
    const isEnd = lines.length === 1 && titles.length === 0 && isEndMark(lines[0]);
    if (!isEnd && !announcesAnswer(heading)) return false;
    const above = held.text.split('\n', 6);
    // In a list of solutions, each is wanted.
    const isOneOfMany = [held.title ?? '', above[0]].some(announcesAnswer);
    if (isEnd ? !hasSizeLine(above) : isOneOfMany) return false;
    this.warn(isEnd ? leftOutBelow(lines[0]) : ANSWER_LEFT_OUT);
    this.titles = [];
    return true;
  }

  private place(paragraph: Paragraph): void {
    const { lines, allLines, line, isSetOff } = paragraph;
    const comments = allLines.length - lines.length;
    const hasRowsOfHoles = comments > 1 && allLines.some((text) => /^\s*#.*[^#\s]/.test(text));
    if (hasRowsOfHoles && (lines.length === 0 || isTitle(lines)))
      this.commentedGrid ??= this.gridOf(paragraph);
    // Rows that all begin with holes are a grid if a size counts them.
    const isCounted = hasRowsOfHoles && this.size && sidesAlone(this.size)?.includes(comments);
    if ((lines.length === 0 && !isCounted) || this.leavesOut(paragraph)) return;
    const text = lines.join('\n');
    const isForeign = foreignFormatOf(text) !== undefined;
    // A size above rows that all begin with holes is no heading.
    const isHeading = isTitle(lines) && !sidesIn(lines[lines.length - 1])?.includes(comments);
    if (!isForeign && !isHeading) return this.placeGrid(paragraph);
    this.placeSize();
    if (isForeign) this.hold({ kind: 'foreign', text, line });
    else if (!isSetOff)
      lines.forEach((each, at) => this.hold({ kind: 'stray', text: each, line: line + at }));
    // Only the latest few are kept, so that a long text of nothing but words takes no memory.
    this.titles = !isForeign && isSetOff ? [...this.titles.slice(-3), paragraph] : [];
  }

  private placeGrid(paragraph: Paragraph): void {
    const { size } = this;
    const { lines, allLines } = paragraph;
    let grid = paragraph;
    if (size && isSizeOf(size, paragraph)) {
      this.size = undefined;
      const sizeLine = [sidesAlone(size)?.join('x') ?? ''];
      grid = joined([{ ...size, lines: sizeLine, allLines: sizeLine }, paragraph]);
    } else if (size && lines.length > 1 && isPuzzleNumber(size.lines[0])) {
      this.size = undefined;
      const warning = `${size.lines[0].trim()} is taken for the puzzle’s number`;
      grid = { ...paragraph, warnings: [warning, ...(paragraph.warnings ?? [])] };
    } else {
      this.placeSize();
      const isNumber = sidesAlone(paragraph) ?? (lines.length === 1 && isYear(lines[0]));
      if (isNumber && allLines.at(-1) === lines[0]) {
        this.size = { ...paragraph, allLines: lines };
        return;
      }
      // A size that a gap sets off as a title can still settle which lines are rows.
      const above = this.titles.at(-1)?.lines.at(-1) ?? '';
      if (allLines.length > lines.length && sidesIn(above)?.includes(allLines.length))
        grid = { ...paragraph, allLines: [above, ...allLines] };
    }
    this.hold(this.gridOf(grid));
    this.titles = [];
  }
}
