import {
  cornerDots,
  cornerPlace,
  MEANINGS,
  shadePlace,
  type Annotations,
} from '../../core/annotations.ts';
import type { Board } from '../../core/board.ts';
import { nameCorner, nameQuarter } from '../../core/place-names.ts';
import { capitalised } from '../../core/words.ts';
import { Speech } from '../../game/state/speech.ts';
import type { BoardContent } from './config.ts';

export function describeCorner(
  board: Board,
  values: Annotations,
  cell: number,
  dot: number,
): string {
  const value = values[cornerPlace(board.mesh, cell, dot)];
  return `${nameCorner(board, cell, dot)} ${MEANINGS.corner[value]}`;
}

function describeShade({ mesh }: Board, values: Annotations, cell: number): string[] {
  const value = values[shadePlace(mesh, cell)];
  return value === 0 ? [] : [`shaded ${MEANINGS.shade[value]}`];
}

function describeCell(board: Board, values: Annotations, cell: number): string {
  const { mesh } = board;
  const noted = cornerDots(mesh, cell).filter((dot) => values[cornerPlace(mesh, cell, dot)] !== 0);
  return [
    ...describeShade(board, values, cell),
    ...noted.map((dot) => describeCorner(board, values, cell, dot)),
  ].join(', ');
}

/** The board in words, with its annotations. */
export class AnnotationSpeech extends Speech {
  private readonly values: Annotations;

  constructor({ presentation, board, marks }: BoardContent, values: Annotations) {
    super(
      { ...presentation, remarkOn: (...[, , cell]) => describeCell(board, values, cell) },
      board,
      marks,
    );
    this.values = values;
  }

  /** Of each cell around a dot, it adds the shade and the one corner that touches the dot. */
  override position(dot: number): string {
    const { board, values } = this;
    const sentences = this.cellsAt(dot).flatMap((cell) => {
      const value = values[cornerPlace(board.mesh, cell, dot)];
      const parts = describeShade(board, values, cell);
      if (value !== 0) parts.push(`corner ${MEANINGS.corner[value]}`);
      return parts.length > 0
        ? [`${capitalised(nameQuarter(board, dot, cell))}: ${parts.join(', ')}.`]
        : [];
    });
    return [super.position(dot), ...sentences].join(' ');
  }
}
