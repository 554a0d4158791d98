import { isSquare, type Board } from '../../core/board.ts';
import { lessonOn } from '../../core/guide.ts';
import { emptyMarks } from '../../core/marks.ts';
import type { Shape } from '../../core/shapes.ts';
import type { Size } from '../../grid/polygons.ts';
import { PAPERS, type Book, type BookPuzzle, type Section } from './book.ts';
import { rulesPages, titlePage, type Page } from './front.ts';
import { guideTo, type Guides } from './guides.ts';
import { codeOf } from './likeness.ts';
import { checkLegible, gutterFor, Measures, SMALLEST_CELL, type FilledGrid } from './pages.ts';
import { EMPTY_CELLS_MARK, EMPTY_CELLS_NOTE, rulesFor } from './rules.ts';
import { paragraph, rule, widthOf, words, type Area } from './type.ts';
import { cellWarning, lengthWarning } from './warnings.ts';

/** Answers go as many to a page as leave their cells this large, in lines of text. A tiling's smallest need only hold their numbers. */
const ANSWER_CELL = 1.4;
const ANSWERS_PER_PAGE = [12, 9, 6, 4, 2, 1];

/** One PDF's worth. The preview and the PDF both draw these pages, and nothing else. */
export interface Document extends Size {
  readonly title: string;
  readonly pages: readonly (() => Shape[])[];
}

export interface BookLayout {
  readonly main: Document;
  /** A worksheet's answers. */
  readonly key?: Document;
  readonly warnings: readonly string[];
}

interface Numbered extends BookPuzzle {
  readonly number: number;
}

/** The puzzles of one page. */
interface Leaf {
  readonly section: Section;
  readonly grid: FilledGrid;
  readonly entries: readonly Numbered[];
}

function inGroupsOf<Item>(count: number, items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / count) }, (_, group) =>
    items.slice(group * count, (group + 1) * count),
  );
}

/** Each section starts a page. */
function leavesOf(
  sections: readonly Section[],
  gridFor: (section: Section, boards: readonly Board[]) => FilledGrid,
): Leaf[] {
  let number = 0;
  return sections.flatMap((section) => {
    const entries = section.entries.map((entry) => ({ ...entry, number: ++number }));
    const grid = gridFor(
      section,
      entries.map(({ board }) => board),
    );
    checkLegible(grid.smallestCell, section.title);
    return inGroupsOf(grid.columns * grid.rows, entries).map((group) => ({
      section,
      grid,
      entries: group,
    }));
  });
}

function answerLeaves(measures: Measures, { sections }: Book): Leaf[] {
  return leavesOf(sections, (_, boards) => {
    const grids = ANSWERS_PER_PAGE.map((count) =>
      measures.bestGrid(measures.body(1), count, boards),
    );
    // A caption needs about eight lines' height across.
    const suits = ({ cell, smallestCell, columns }: FilledGrid): boolean =>
      cell >= measures.size * ANSWER_CELL &&
      smallestCell >= SMALLEST_CELL * measures.emphasis &&
      measures.body(1).width / columns >= measures.size * 9;
    return grids.find(suits) ?? grids[grids.length - 1];
  });
}

/** For each puzzle by number, the page that it is on. */
function pagesOf(leaves: readonly Leaf[], first: number): number[] {
  return [0, ...leaves.flatMap(({ entries }, index) => entries.map(() => first + index))];
}

function nameOf({ number, board }: Numbered, { entries }: Section): string {
  const isMixed = entries.some((entry) => entry.board.genre !== board.genre);
  return `${number}${board.cover ? '' : EMPTY_CELLS_MARK}${isMixed ? ` ${board.genre.title}` : ''}`;
}

function boardsOf(
  measures: Measures,
  guides: Guides,
  area: Area,
  { section, grid, entries }: Leaf,
  isAnswer: boolean,
  reference: (number: number) => string,
): Shape[] {
  const placed = entries.map((entry) => ({
    board: entry.board,
    marks: isAnswer ? entry.solution : emptyMarks(entry.board.graph),
    left: nameOf(entry, section),
    right: reference(entry.number),
  }));
  return measures.boards(area, grid, placed, guides);
}

/** A page that has no rules on it still says what the mark on a puzzle means. */
function footOf(measures: Measures, page: number, { entries }: Leaf): Shape[] {
  const isMarked = entries.some(({ board }) => !board.cover);
  return [...(isMarked ? [measures.footnote(page, EMPTY_CELLS_NOTE)] : []), measures.folio(page)];
}

function answerPage(
  measures: Measures,
  guides: Guides,
  leaf: Leaf,
  reference: (number: number) => string,
  set: string = '',
): Page {
  return (page) => [
    ...measures.heading(page, `Answers · ${set}${leaf.section.title}`),
    ...boardsOf(measures, guides, measures.body(page), leaf, true, reference),
    ...footOf(measures, page, leaf),
  ];
}

/** Names the technique that a section is for, if there is one, at the top of an area. Returns the room that is left too. */
function techniqueLine(
  { size }: Measures,
  area: Area,
  { needs, entries }: Section,
  guides: Guides,
): { shapes: Shape[]; rest: Area } {
  const [{ board }] = entries;
  const title = needs && lessonOn(guideTo(guides, board.genre), needs, !isSquare(board))?.title;
  if (!title) return { shapes: [], rest: area };
  const { shapes, bottom } = paragraph(`Technique to practise: ${title}`, area, size, false);
  return { shapes, rest: { ...area, y: bottom, height: area.y + area.height - bottom } };
}

function boundPages(
  book: Book,
  guides: Guides,
  gutter: number,
): { pages: Page[]; puzzles: Leaf[] } {
  const measures = new Measures(book.design, gutter);
  const front = [titlePage(measures, book, guides), ...rulesPages(measures, book, guides)];
  const topOf = (page: number, section: Section): ReturnType<typeof techniqueLine> =>
    techniqueLine(measures, measures.body(page), section, guides);
  const puzzles = leavesOf(book.sections, (section, boards) =>
    measures.bestGrid(topOf(1, section).rest, book.design.perPage, boards),
  );
  const answers = answerLeaves(measures, book);
  const puzzleAt = pagesOf(puzzles, front.length + 1);
  const answerAt = pagesOf(answers, front.length + puzzles.length + 1);
  const pages = [
    ...front,
    ...puzzles.map((leaf): Page => (page) => [
      ...measures.heading(page, leaf.section.title),
      ...topOf(page, leaf.section).shapes,
      ...boardsOf(
        measures,
        guides,
        topOf(page, leaf.section).rest,
        leaf,
        false,
        (number) => `Answer: page ${answerAt[number]}`,
      ),
      ...footOf(measures, page, leaf),
    ]),
    ...answers.map((leaf) =>
      answerPage(measures, guides, leaf, (number) => `Page ${puzzleAt[number]}`),
    ),
  ];
  // A wider gutter can mean more pages, and so a wider gutter still.
  return gutterFor(pages.length) > gutter
    ? boundPages(book, guides, gutterFor(pages.length))
    : { pages, puzzles };
}

/** The rules of the puzzles on one sheet, and of no others. */
function sheetRules(entries: readonly BookPuzzle[], guides: Guides): string {
  const boards = entries.map(({ board }) => board);
  return [...new Set(boards.map(({ genre }) => genre))]
    .map((genre) => {
      const own = boards.filter((board) => board.genre === genre);
      return `${genre.title}. ${rulesFor(guideTo(guides, genre), own)}`;
    })
    .join(' ');
}

/** The top of a worksheet, and the room that it leaves. */
function sheetHead(
  measures: Measures,
  { design }: Book,
  rulesText: string,
): { shapes: Shape[]; rest: Area } {
  const { size } = measures;
  const area = measures.area(1);
  const { x, width } = area;
  const title = paragraph(design.title, area, size * 1.25, false);
  const y = title.bottom + size * 1.3;
  const blank = (label: string, from: number, to: number): Shape[] => [
    words(label, x + from * width, y + size, size, { align: 'start', light: true }),
    rule(x + from * width + widthOf(label, size), y + size * 1.5, x + to * width),
  ];
  const rules = paragraph(rulesText, { x, y: y + size * 2.8, width }, size);
  const top = rules.bottom + size / 2;
  return {
    shapes: [
      ...title.shapes,
      rule(x, title.bottom + size / 4, x + width),
      ...blank('Name', 0, 0.58),
      ...blank('Date', 0.62, 1),
      ...rules.shapes,
    ],
    rest: { ...area, y: top, height: area.y + area.height - top },
  };
}

function loosePages(book: Book, guides: Guides): { pages: Page[]; puzzles: Leaf[]; key: Page[] } {
  const measures = new Measures(book.design);
  const { perPage } = book.design;
  const puzzles = leavesOf(book.sections, (section, boards) => {
    const texts = new Set(
      inGroupsOf(perPage, section.entries).map((sheet) => sheetRules(sheet, guides)),
    );
    // A section has one grid, which must suit the sheet whose rules leave the least room.
    const tightest = [...texts]
      .map((text) => sheetHead(measures, book, text).rest)
      .reduce((least, rest) => (rest.height < least.height ? rest : least));
    return measures.bestGrid(
      techniqueLine(measures, tightest, section, guides).rest,
      perPage,
      boards,
    );
  });
  const sheetOf = pagesOf(puzzles, 1);
  const set = `Set ${codeOf(book)} · `;
  const pages = puzzles.map((leaf): Page => (page) => {
    const { shapes, rest } = sheetHead(measures, book, sheetRules(leaf.entries, guides));
    const line = techniqueLine(measures, rest, leaf.section, guides);
    return [
      ...shapes,
      ...line.shapes,
      ...boardsOf(measures, guides, line.rest, leaf, false, () => ''),
      measures.folio(1, `${set}Sheet ${page}`),
    ];
  });
  return {
    pages,
    puzzles,
    key: answerLeaves(measures, book).map((leaf) =>
      answerPage(measures, guides, leaf, (number) => `Sheet ${sheetOf[number]}`, set),
    ),
  };
}

export function layOut(book: Book, guides: Guides): BookLayout {
  const { title, paper, worksheet } = book.design;
  const laid: { pages: Page[]; puzzles: Leaf[]; key?: Page[] } = worksheet
    ? loosePages(book, guides)
    : boundPages(book, guides, gutterFor(0));
  const documentOf = (name: string, pages: readonly Page[]): Document => ({
    ...PAPERS[paper],
    title: name,
    pages: pages.map((page, index) => () => page(index + 1)),
  });
  const warnings = [
    ...laid.puzzles.map(({ grid, section }) => cellWarning(grid, section.title)),
    lengthWarning(book.design, laid.pages.length),
  ].filter((warning) => warning !== undefined);
  return {
    main: documentOf(title, laid.pages),
    key: laid.key && documentOf(`${title}: answers`, laid.key),
    warnings: [...new Set(warnings)],
  };
}
