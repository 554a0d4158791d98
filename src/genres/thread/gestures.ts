import { BLANK, type Board } from '../../core/board.ts';
import { NONE } from '../../core/lattice.ts';
import { marksWithLines } from '../../core/marks.ts';
import type { Gestures, Refusal, Scene, Trail } from '../../core/player.ts';
import { lastNumber, lineOf } from './rules.ts';

export function nextNumber({ clues }: Board, line: Trail): number {
  return line.filter((cell) => clues[cell] !== BLANK).length + 1;
}

function extend({ board }: Scene, trail: Trail, cell: number): Trail | Refusal {
  const tip = trail[trail.length - 1];
  const edge = board.lattice.edgeBetween(tip, cell);
  const next = nextNumber(board, trail);
  if (next > lastNumber(board))
    return { refused: 'The line ends at the last number.', cells: [tip] };
  if (edge === NONE) return { refused: 'Draw on from the end of the line.', cells: [tip] };
  if (board.walls.includes(edge)) return { refused: 'A wall is in the way.', edges: [edge] };
  if (trail.includes(cell)) return { refused: 'The line has already been there.', cells: [cell] };
  const clue = board.clues[cell];
  return clue === BLANK || clue === next
    ? [...trail, cell]
    : { refused: `${next} comes before ${clue}.`, cells: [cell] };
}

export const gestures: Gestures = {
  begin(scene, cell) {
    const line = lineOf(scene.board, scene.marks);
    return line.includes(cell) ? line.slice(0, line.indexOf(cell) + 1) : extend(scene, line, cell);
  },
  extend,
  draw: ({ board: { lattice } }, trail) => marksWithLines(lattice, lattice.edgesAlong(trail)),
  tip: ({ board, marks }) => lineOf(board, marks).at(-1) ?? NONE,
};
