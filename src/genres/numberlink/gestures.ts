import { BLANK } from '../../core/board.ts';
import { linesAt, type Marks } from '../../core/marks.ts';
import { pathFrom } from '../../core/paths.ts';
import type { Gestures, Scene, Trail } from '../../core/frontend.ts';
import { erasePath, layTrail } from '../shared/trails.ts';
import { pairsOf } from './pairs.ts';

/** Every path that starts at a number. One that joins its pair runs the way it was last drawn. */
function numberedPaths({ board, marks, anchors }: Scene): number[][] {
  return pairsOf(board).flatMap((pair) => {
    const [start, finish] =
      anchors.lastIndexOf(pair[1]) > anchors.lastIndexOf(pair[0]) ? pair.toReversed() : pair;
    const path = pathFrom(board.lattice, marks, start);
    return path.at(-1) === finish ? [path] : [path, pathFrom(board.lattice, marks, finish)];
  });
}

function draw(scene: Scene, trail: Trail): Marks {
  const { board } = scene;
  const { lattice, clues } = board;
  const marks = scene.marks.slice();
  const tip = trail[trail.length - 1];
  const taken = new Set(trail);
  for (const path of numberedPaths(scene)) {
    const met = path.findIndex((cell) => taken.has(cell));
    if (path[0] === trail[0]) erasePath(board.lattice, marks, path);
    else if (met < 0) continue;
    // The pair's other half is joined where the trail stops on it; any other path is cut short.
    else
      erasePath(
        lattice,
        marks,
        path.slice(
          clues[path[0]] === clues[trail[0]] && path[met] === tip ? met : Math.max(met - 1, 0),
        ),
      );
  }
  layTrail(lattice, marks, trail, () => true);
  return marks;
}

function isComplete({ board }: Scene, trail: Trail): boolean {
  return trail.length > 1 && board.clues[trail[trail.length - 1]] !== BLANK;
}

export const gestures: Gestures = {
  isComplete,

  begin(scene, cell) {
    if (scene.board.clues[cell] !== BLANK) return [cell];
    const path = numberedPaths(scene).find((each) => each.includes(cell));
    if (path) return path.slice(0, path.indexOf(cell) + 1);
    const isPiece = linesAt(scene.board.lattice, scene.marks, cell).length > 0;
    const refused = isPiece
      ? 'This piece has no number yet. Draw into it from a number, or change it with the pencil.'
      : 'Start from a number, or from its path.';
    return { refused, cells: [cell] };
  },

  extend(scene, trail, cell) {
    const { clues } = scene.board;
    if (trail.includes(cell)) return trail.slice(0, trail.indexOf(cell) + 1);
    if (isComplete(scene, trail))
      return { refused: 'This pair is joined.', cells: trail.slice(-1) };
    const blocks = clues[cell] !== BLANK && clues[cell] !== clues[trail[0]];
    return blocks
      ? { refused: 'A path cannot pass through another number.', cells: [cell] }
      : [...trail, cell];
  },

  draw: (scene, trail, pressed) =>
    draw(pressed === trail[0] ? withoutPair(scene, pressed) : scene, trail),

  clearPath(scene) {
    const drawn = numberedPaths(scene)
      .filter((path) => path.length > 1)
      .map(([start]) => start);
    const { clues } = scene.board;
    const last =
      scene.anchors.findLast((cell) => drawn.some((start) => clues[start] === clues[cell])) ??
      drawn.at(-1);
    return last === undefined ? scene.marks : withoutPair(scene, last).marks;
  },
};

function withoutPair(scene: Scene, cell: number): Scene {
  const { board } = scene;
  const marks = scene.marks.slice();
  for (const path of numberedPaths(scene))
    if (board.clues[path[0]] === board.clues[cell]) erasePath(board.lattice, marks, path);
  return { ...scene, marks };
}
