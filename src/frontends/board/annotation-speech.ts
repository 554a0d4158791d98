import {
  AT_BOTTOM,
  AT_RIGHT,
  cornerPlace,
  CORNERS,
  MEANINGS,
  shadePlace,
  type Annotations,
} from '../../core/annotations.ts';
import { asSquare } from '../../core/board.ts';
import { capitalised } from '../../core/words.ts';
import { Speech } from '../../game/state/speech.ts';
import { asSquareGrid } from '../../grid/square.ts';
import type { BoardContent } from './config.ts';

const CORNER_NAMES = ['top left', 'top right', 'bottom left', 'bottom right'];
/** Where a cell lies from the dot at each of its corners. */
const CELL_NAMES = ['below right', 'below left', 'above right', 'above left'];

export function describeCorner(values: Annotations, cell: number, corner: number): string {
  return `${CORNER_NAMES[corner]} corner ${MEANINGS.corner[values[cornerPlace(cell, corner)]]}`;
}

function describeShade(values: Annotations, cell: number): string[] {
  const value = values[shadePlace(cell)];
  return value === 0 ? [] : [`shaded ${MEANINGS.shade[value]}`];
}

function describeCell(values: Annotations, cell: number): string {
  const noted = CORNERS.filter((corner) => values[cornerPlace(cell, corner)] !== 0);
  return [
    ...describeShade(values, cell),
    ...noted.map((corner) => describeCorner(values, cell, corner)),
  ].join(', ');
}

/** The board in words, with its annotations. */
export class AnnotationSpeech extends Speech {
  private readonly content: BoardContent;
  private readonly values: Annotations;

  constructor(content: BoardContent, values: Annotations) {
    const { presentation, board, marks } = content;
    super(
      { ...presentation, remarkOn: (...[, , cell]) => describeCell(values, cell) },
      board,
      marks,
    );
    this.content = content;
    this.values = values;
  }

  /** Of each cell around a dot, it adds the shade and the one corner that touches the dot. */
  override position(dot: number): string {
    const { graph, width, height } = asSquare(this.content.board);
    const sentences = CORNERS.toReversed().flatMap((corner) => {
      const row = asSquareGrid(graph).row(dot) - (corner & AT_BOTTOM ? 1 : 0);
      const column = asSquareGrid(graph).column(dot) - (corner & AT_RIGHT ? 1 : 0);
      if (row < 0 || row >= height || column < 0 || column >= width) return [];
      const cell = row * width + column;
      const value = this.values[cornerPlace(cell, corner)];
      const parts = describeShade(this.values, cell);
      if (value !== 0) parts.push(`corner ${MEANINGS.corner[value]}`);
      return parts.length > 0 ? [`${capitalised(CELL_NAMES[corner])}: ${parts.join(', ')}.`] : [];
    });
    return [super.position(dot), ...sentences].join(' ');
  }
}
