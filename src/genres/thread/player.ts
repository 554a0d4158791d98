import { LINE, marksWithLines } from '../../core/marks.ts';
import type { Player } from '../../core/player.ts';
import { cellsCovered } from '../shared/coverage.ts';
import { gestures, nextNumber } from './gestures.ts';
import { lastNumber, lineOf, thread } from './rules.ts';
import { draw } from './shapes.ts';

export const player: Player = {
  genre: thread,
  tagline: 'One line through every cell, taking the numbers in order.',
  invitation: () => 'Drag from 1 through the numbers in order. The line must fill every cell.',
  // prettier-ignore
  emblem: [
    '1-.-.-.',
    '      |',
    '.-.-4 2',
    '|   # |',
    '. .-. .',
    '| | | |',
    '.-3 .-.',
  ],
  gestures,
  buttons: [
    ['undo', 'redo', 'hint'],
    ['clear', 'new'],
  ],
  draw,
  progress(board, marks) {
    const reached = nextNumber(board, lineOf(board, marks)) - 1;
    return `${reached}/${lastNumber(board)} numbers · ${cellsCovered(board, marks)}`;
  },
  looksFinished: (board, marks) => nextNumber(board, lineOf(board, marks)) > lastNumber(board),
  correctPart(board, marks, solution) {
    const edges = board.lattice.edgesAlong(lineOf(board, marks));
    const strays = edges.findIndex((edge) => solution[edge] !== LINE);
    return strays < 0 ? marks : marksWithLines(board.lattice, edges.slice(0, strays));
  },
  guide: () => import('./guide.ts'),
};
