import { describe, expect, test } from 'vitest';
import { blankTiling, blankTilings } from '../../../test/support/tilings.ts';
import { emptyAnnotations, withEdits, type AnnotationTool } from '../../core/annotations.ts';
import { allCells, blankBoard, type Board } from '../../core/board.ts';
import { edgesMarked, emptyMarks, LINE } from '../../core/marks.ts';
import { drawAnnotations } from '../../drawing/annotation-shapes.ts';
import { presentation } from '../../genres/slitherlink/presentation.ts';
import { AnnotationCursor } from './annotation-cursor.ts';
import type { BoardConfig, InputTarget } from './config.ts';
import { cursorCommand } from './keys.ts';

const nothing = (): void => undefined;

/** A player who has only the keys and the speech. */
class Listener {
  config: BoardConfig;
  heard = '';
  readonly cursor: AnnotationCursor;
  private readonly target: InputTarget = {
    config: () => this.config,
    commit: (marks) => (this.config = { ...this.config, marks }),
    announce: (text) => (this.heard = text.trim()),
    draw: nothing,
    preview: nothing,
    refuse: nothing,
  };

  constructor(board: Board, tool: AnnotationTool | 'line' | 'number') {
    const annotations = drawAnnotations(board, emptyAnnotations(board));
    this.config = {
      presentation,
      board,
      marks: emptyMarks(board.graph),
      annotations,
      keyHelp: '',
      ...this.inputFor(tool),
    };
    this.cursor = new AnnotationCursor(this.target);
    this.cursor.sayWhere();
  }

  get notes(): Uint8Array {
    return this.config.annotations?.values ?? new Uint8Array();
  }

  get lines(): number[] {
    return edgesMarked(this.config.marks, LINE);
  }

  /** The first place that was named in what it last heard. */
  get named(): string {
    return /(dot|cell) \d+ of row \d+/.exec(this.heard.toLowerCase())?.[0] ?? '';
  }

  /** A capital letter is typed with Shift. Returns what was said last. */
  press(keys: string): string {
    for (const name of keys.split(' ')) {
      const key = name === 'Space' ? ' ' : name;
      const press = { key, code: '', shiftKey: /^[A-Z]$/.test(key), repeat: false, timeStamp: 0 };
      (this.cursor.ownCommand(press) ?? cursorCommand(press, this.cursor, this.target))?.();
    }
    return this.heard;
  }

  /** Goes everywhere that E and F lead. It does one thing on coming to a place, and one as it faces each way from there. */
  explore(
    onPlace: () => void,
    onWay: () => void = nothing,
    seen: Set<string> = new Set(),
  ): Set<string> {
    const here = this.named;
    seen.add(here);
    onPlace();
    const ways = new Set<string>();
    for (this.press('e'); !ways.has(this.named); this.press('e')) {
      ways.add(this.named);
      onWay();
    }
    for (const way of ways) {
      if (seen.has(way)) continue;
      this.goTo(way);
      this.explore(onPlace, onWay, seen);
      this.goTo(here);
    }
    return seen;
  }

  private goTo(neighbour: string): void {
    for (let left = 20; left > 0 && this.named !== neighbour; left--) this.press('q');
    this.press('f');
    expect(this.named).toBe(neighbour);
  }

  private inputFor(tool: AnnotationTool | 'line' | 'number'): Partial<BoardConfig> {
    if (tool === 'line')
      return {
        input: { kind: 'strokes', gestures: presentation.gestures, mark: LINE, onMove: nothing },
      };
    if (tool === 'number')
      return {
        input: { kind: 'cells', onTap: nothing, onDrag: nothing },
        onType: (cell, number) => {
          const { board } = this.config;
          this.config = {
            ...this.config,
            board: { ...board, clues: board.genre.numbering.place(board, cell, number) },
          };
        },
      };
    return {
      input: {
        kind: 'annotations',
        tool,
        onEdit: (edits) => {
          const annotations = drawAnnotations(this.config.board, withEdits(this.notes, edits));
          this.config = { ...this.config, annotations };
        },
      },
    };
  }
}

describe.each(blankTilings())('on %s', (_, board) => {
  const { mesh, graph } = board;

  test('keys reach and mark every edge, and each dot has a name of its own', () => {
    const player = new Listener(board, 'line');
    const dots = player.explore(
      nothing,
      () => player.heard.includes('Empty edge') && player.press('g'),
    );
    expect(player.lines).toHaveLength(graph.edgeCount);
    expect(dots.size).toBe(graph.degrees.filter(Boolean).length);
  });

  test('keys type the largest number in every cell', () => {
    const player = new Listener(board, 'number');
    player.explore(() => {
      const sides = Number(/of (\d+) sides/.exec(player.press('0'))?.[1]);
      player.press(
        `Delete ${String(sides - 1)
          .split('')
          .join(' ')}`,
      );
    });
    expect([...player.config.board.clues]).toEqual([...mesh.sideCounts].map((sides) => sides - 1));
  });

  test('keys shade every cell', () => {
    const player = new Listener(board, 'shade');
    player.explore(() => player.press('1'));
    expect(player.notes.filter(Boolean)).toHaveLength(mesh.count);
  });

  test('keys note every corner', () => {
    const player = new Listener(board, 'corner');
    // Each corner's note is 1 once it has been seen, and what Q undoes of E, Shift and F undoes of F.
    const explore = (): void => {
      if (!player.heard.split('.')[0].includes('no note')) return;
      player.press('1');
      for (const [there, back] of ['eq', 'fF']) {
        player.press(there);
        explore();
        player.press(back);
      }
    };
    explore();
    expect(player.notes.filter(Boolean)).toHaveLength(
      mesh.sideCounts.reduce((sum, sides) => sum + sides),
    );
  });

  test('J goes round every number', () => {
    const player = new Listener({ ...board, clues: board.clues.map(() => 1) }, 'line');
    const names = allCells(board).map(() => (player.press('j'), player.named));
    expect(new Set(names).size).toBe(mesh.count);
  });
});

describe('on hexagons', () => {
  const board = blankTiling('hexagons');
  const numbered = { ...board, clues: board.clues.with(0, 4) };

  test('speech gives the edges, the numbers and the way ahead by the clock', () => {
    const player = new Listener(numbered, 'line');
    expect(player.press('j')).toBe('Cell 1 of row 1: number 4 of 6 sides.');
    expect(player.press('F')).toBe(
      'Dot 3 of row 1: line at 10 o’clock, empty at 6 o’clock, number 4 of 6 sides at 8 o’clock. Facing 6 o’clock.',
    );
    expect(player.press('e')).toBe(
      'Facing 10 o’clock. Line to dot 2 of row 1, beside number 4 of 6 sides.',
    );
    expect(player.press('Home')).toMatch(/^Dot 1 of row 1/);
    expect(player.press('End')).toMatch(/^Dot 3 of row 1/);
    expect(player.press('ArrowUp ArrowUp')).toBe(
      'Nothing lies that way. Dot 2 of row 1: line at 4 o’clock, empty at 8 o’clock, number 4 of 6 sides at 6 o’clock. Facing 8 o’clock.',
    );
    player.cursor.sayRow();
    expect(player.heard).toBe('Row 1 of 7. Cell 1: number 4 of 6 sides, line at 1 o’clock.');
  });

  test('with the pen down, arrows and F draw, and the opposite arrow or Backspace takes a step back', () => {
    const player = new Listener(board, 'line');
    player.press('Space ArrowRight ArrowRight ArrowDown f');
    expect(player.lines).toHaveLength(4);
    player.press('Backspace ArrowUp');
    expect(player.lines).toHaveLength(2);
  });
});

test('an edge that G marks in the middle of a stroke outlasts the next step', () => {
  const player = new Listener(blankTiling('triangles'), 'line');
  player.press('Space ArrowDown g q f');
  expect(player.lines).toHaveLength(3);
});

test('squares have no use for the keys that turn', () => {
  const player = new Listener(blankBoard(presentation.genre, { width: 2, height: 2 }), 'line');
  expect(player.press('e f g')).toBe('Pen up. Dot row 1, column 1.');
  expect(player.cursor.keyHelp).toEqual([]);
});
