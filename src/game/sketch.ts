import * as v from 'valibot';
import { BLANK, blankBoard, type Board, type Size } from '../core/board.ts';
import type { Genre } from '../core/genre.ts';
import { NONE } from '../core/lattice.ts';
import { edgesMarked, emptyMarks, LINE, marksWithLines, type Marks } from '../core/marks.ts';
import { boardOfSize } from '../formats/reading.ts';
import { readRuns, writeRuns } from '../formats/runs.ts';
import type { Codec } from './store.ts';

/** What is on the editor's board. Its clues need not make a puzzle yet. */
export interface Sketch {
  readonly board: Board;
  /** The lines that the setter has drawn. */
  readonly marks: Marks;
}

export interface Sketchbook {
  /** Oldest first. Those after `at` can be redone. */
  readonly sketches: readonly Sketch[];
  readonly at: number;
}

const MOST_KEPT = 100;

export function sketchOf(board: Board): Sketch {
  return { board, marks: emptyMarks(board.lattice) };
}

/** Keeps whatever still fits, from the top left. */
export function resized({ board, marks }: Sketch, size: Size): Sketch {
  const { lattice, clues, ...rest } = blankBoard(board.genre, size);
  const moved = (edges: readonly number[]): number[] =>
    edges.flatMap((edge) => {
      const [from, to] = [board.lattice.from[edge], board.lattice.to[edge]].map((vertex) =>
        lattice.vertexAt(board.lattice.row(vertex), board.lattice.column(vertex)),
      );
      return from === NONE || to === NONE ? [] : lattice.edgeBetween(from, to);
    });
  const clueAt = (row: number, column: number): number =>
    row < board.height && column < board.width ? board.clues[row * board.width + column] : BLANK;
  return {
    board: {
      ...rest,
      lattice,
      cover: board.cover,
      walls: moved(board.walls),
      clues: clues.map((_, cell) => clueAt(Math.floor(cell / size.width), cell % size.width)),
    },
    marks: marksWithLines(lattice, moved(edgesMarked(marks, LINE))),
  };
}

const side = v.pipe(v.number(), v.integer());
const sketchSchema = v.object({
  width: side,
  height: side,
  cover: v.boolean(),
  clues: v.string(),
  edges: v.string(),
});
const bookSchema = v.object({ version: v.literal(1), sketches: v.array(sketchSchema), at: side });

export type SketchData = v.InferOutput<typeof sketchSchema>;

const WALL = 2;
const written = new WeakMap<Sketch, SketchData>();

/** As plain data, for a save or a worker. The lists are as in a link, with 1 for a line and 2 for a wall. */
export function writeSketch(sketch: Sketch): SketchData {
  const known = written.get(sketch);
  if (known) return known;
  const { width, height, cover, clues, walls } = sketch.board;
  const edges = Array.from(sketch.marks, (mark): number => (mark === LINE ? LINE : BLANK));
  for (const wall of walls) edges[wall] = WALL;
  const data = { width, height, cover, clues: writeRuns(clues), edges: writeRuns(edges) };
  written.set(sketch, data);
  return data;
}

export function readSketch(genre: Genre, data: SketchData): Sketch {
  const board = boardOfSize(genre, data);
  const edges = Uint8Array.from(readRuns(data.edges, board.lattice.edgeCount, 'edge'));
  const clues = readRuns(data.clues, board.clues.length, 'cell');
  return {
    board: { ...board, cover: data.cover, clues, walls: edgesMarked(edges, WALL) },
    marks: marksWithLines(board.lattice, edgesMarked(edges, LINE)),
  };
}

/** Adds a sketch, unless it would change nothing. */
export function withSketch(book: Sketchbook, sketch: Sketch): Sketchbook {
  if (JSON.stringify(writeSketch(sketch)) === JSON.stringify(writeSketch(book.sketches[book.at])))
    return book;
  const sketches = [...book.sketches.slice(0, book.at + 1), sketch].slice(-MOST_KEPT);
  return { sketches, at: sketches.length - 1 };
}

export function sketchbookKey({ name }: Genre): string {
  return `draft:${name}`;
}

export function sketchbookCodec(genre: Genre): Codec<Sketchbook> {
  return {
    encode: ({ sketches, at }) => ({ version: 1, sketches: sketches.map(writeSketch), at }),
    decode(json) {
      const { sketches, at } = v.parse(bookSchema, json);
      if (!(at in sketches)) throw new Error('the draft is at no sketch');
      return { sketches: sketches.map((data) => readSketch(genre, data)), at };
    },
  };
}
