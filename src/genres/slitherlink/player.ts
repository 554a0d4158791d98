import { cluedCells } from '../../core/board.ts';
import { isLoop, tracePaths } from '../../core/paths.ts';
import type { Player } from '../../core/player.ts';
import { gestures } from './gestures.ts';
import { linesAround, slitherlink } from './rules.ts';
import { draw } from './shapes.ts';

export const player: Player = {
  genre: slitherlink,
  tagline: 'Draw one loop. Each number counts the lines around it.',
  invitation: () =>
    'Tap or drag between dots to draw one loop. Each number counts the lines around it.',
  // prettier-ignore
  emblem: [
    '+-+-+ +-+',
    '|  3| |3|',
    '+ +-+ + +',
    '| |  2| |',
    '+ +-+-+ +',
    '|1      |',
    '+ +-+-+ +',
    '|3|  2| |',
    '+-+ + +-+',
  ],
  gestures,
  buttons: [
    ['undo', 'redo', 'tool', 'hint'],
    ['check', 'clear', 'new'],
  ],
  draw,
  progress(board, marks) {
    const cells = cluedCells(board);
    return `${cells.filter((cell) => linesAround(board, marks, cell) === board.clues[cell]).length}/${cells.length} numbers met`;
  },
  looksFinished(board, marks) {
    const paths = tracePaths(board.lattice, marks);
    const lengthOf = (some: number[][]): number => some.flat().length;
    return lengthOf(paths.filter(isLoop)) * 2 > lengthOf(paths);
  },
  guide: () => import('./guide.ts'),
};
