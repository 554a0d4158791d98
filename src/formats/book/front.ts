import type { Board } from '../../core/board.ts';
import type { Genre } from '../../core/genre.ts';
import { emptyMarks } from '../../core/marks.ts';
import type { Shape } from '../../core/shapes.ts';
import { counted } from '../../core/words.ts';
import { boardsIn, type Book } from './book.ts';
import { cellIn, figureOf } from './figure.ts';
import { exampleFor, guideTo, type Guides } from './guides.ts';
import type { Measures } from './pages.ts';
import { rulesFor } from './rules.ts';
import { LEADING, paragraph, rule, words, wrapped, type Area } from './type.ts';

/** Draws itself when it is told its number. */
export type Page = (number: number) => Shape[];

export function titlePage(measures: Measures, { design, sections }: Book, guides: Guides): Page {
  return (number) => {
    const { x, y, width, height } = measures.area(number);
    const middle = x + width / 2;
    const size = width / (design.title.length > 40 ? 18 : 11);
    const lines = wrapped(design.title, size, width);
    const base = y + height * 0.36;
    const boards = boardsIn(sections);
    const { length } = boards;
    const about = [
      [...guides.keys()].map(({ title }) => title).join(' · '),
      `${counted(length, 'puzzle')}, ${length > 1 ? 'each ' : ''}with one solution`,
    ];
    const [{ genre }] = boards;
    const { board, marks } = exampleFor(
      guides,
      boards.filter((each) => each.genre === genre),
    );
    const cell = (width * 0.36) / board.mesh.width;
    return [
      ...lines.map((line, index) =>
        words(line, middle, base - (lines.length - index) * size * 1.15, size),
      ),
      rule(middle - width / 10, base, middle + width / 10),
      ...about
        .flatMap((text) => wrapped(text, measures.size * 1.15, width))
        .map((line, index) =>
          words(line, middle, base + (index + 1.5) * measures.size * 1.7, measures.size * 1.15, {
            light: true,
          }),
        ),
      ...figureOf(
        guideTo(guides, genre),
        board,
        marks,
        { x: middle - width * 0.18, y: y + height * 0.6 },
        cell,
        1,
      ),
    ];
  };
}

function rulesOf(
  measures: Measures,
  area: Area,
  genre: Genre,
  guides: Guides,
  boards: readonly Board[],
): { shapes: Shape[]; bottom: number } {
  const { size } = measures;
  const guide = guideTo(guides, genre);
  const text = paragraph(rulesFor(guide, boards), { ...area, y: area.y + size * 1.8 }, size);
  const { board, marks } = exampleFor(guides, boards);
  const side = Math.min(area.width * 0.3, size * 7.5);
  const cell = cellIn({ width: side, height: side }, board.mesh);
  const top = text.bottom + size;
  const figures = [emptyMarks(board.graph), marks].flatMap((shown, index) => {
    const left = area.x + size / 2 + index * (side + size * 3);
    return [
      ...figureOf(guide, board, shown, { x: left, y: top }, cell, 1),
      words(index ? 'Solved' : 'A puzzle', left + side / 2, top + side + size * 1.1, size, {
        light: true,
      }),
    ];
  });
  return {
    shapes: [
      words(genre.title, area.x, area.y + size * 0.6, size * 1.15, { align: 'start' }),
      ...text.shapes,
      ...figures,
    ],
    bottom: top + side + size * LEADING * 1.5,
  };
}

/** Each genre's rules, with a solved example, on as few pages as they fit. */
export function rulesPages(measures: Measures, { sections }: Book, guides: Guides): Page[] {
  const boards = boardsIn(sections);
  const block = (area: Area, genre: Genre): ReturnType<typeof rulesOf> =>
    rulesOf(
      measures,
      area,
      genre,
      guides,
      boards.filter((board) => board.genre === genre),
    );
  const body = measures.body(2);
  const pages: { genre: Genre; y: number }[][] = [];
  let y = Infinity;
  for (const genre of guides.keys()) {
    const height = block(body, genre).bottom - body.y;
    if (y + height > body.y + body.height) {
      pages.push([]);
      y = body.y;
    }
    pages[pages.length - 1].push({ genre, y });
    y += height + measures.size;
  }
  return pages.map((placed) => (number) => [
    ...measures.heading(number, 'How to play'),
    ...placed.flatMap((each) => block({ ...measures.body(number), y: each.y }, each.genre).shapes),
    measures.folio(number),
  ]);
}
