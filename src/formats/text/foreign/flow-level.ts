// A line of a Flow Free level pack: `size,0,level,pairs[,bridges,holes,walls]`, and then each path's cells after a semicolon.
import type { SquareBoard } from '../../../core/board.ts';
import { counted } from '../../../core/words.ts';
import { NONE } from '../../../grid/graph.ts';
import { boardOfSize, genreNamed, refuse, validated, withReadHoles } from '../reading.ts';
import { placeClue, type FileFormat } from './format.ts';

const HEAD = /^(\d+)(?::(\d+))?(?:\+B)?,\d+,\d+,(\d+)(?:,([^,;]*))?(?:,([^,;]*))?(?:,([^,;]*))?,?$/;
const NAME = 'a level of Flow Free';

function partsOf(text: string): string[] {
  return text.trim().replace(/;$/, '').split(';');
}

/** Unlike the rows of a grid, its lists are of different lengths, or else they name each cell only once. */
function isFlowLevel(text: string): boolean {
  if (!text.includes(';')) return false;
  const [head, ...paths] = partsOf(text);
  if (paths.length === 0 || !HEAD.test(head) || !paths.every((path) => /^\d[\d,]*,\d+$/.test(path)))
    return false;
  const cells = paths.flatMap((path) => path.split(','));
  return (
    new Set(cells).size === cells.length ||
    paths.some((path) => path.split(',').length !== head.split(',').length)
  );
}

function edgeBetween({ graph, clues }: SquareBoard, one: number, other: number): number {
  const edge =
    one < clues.length && other < clues.length ? graph.whole.edgeBetween(one, other) : NONE;
  return edge === NONE
    ? refuse(
        `this seems to be ${NAME}, but its cells ${one} and ${other} are not neighbours; only flat grids of square cells are supported`,
      )
    : edge;
}

export const FLOW_LEVEL: FileFormat = {
  starts: isFlowLevel,
  continues: () => false,
  read(text, genres) {
    const [head, ...paths] = partsOf(text);
    const [, width, height = width, pairs, bridges, holes = '', walls = ''] =
      HEAD.exec(head) ?? refuse(`this is not ${NAME}`);
    if (bridges) refuse(`this is ${NAME} with bridges, which are not supported`);
    if (paths.length !== Number(pairs))
      refuse(
        `this seems to be ${NAME} with ${counted(Number(pairs), 'pair')}, but it lists ${paths.length}; it may have been cut short`,
      );
    const board = boardOfSize(genreNamed('numberlink', genres), {
      width: Number(width),
      height: Number(height),
    });
    paths.forEach((path, index) => {
      const cells = path.split(',').map(Number);
      cells.slice(1).forEach((cell, before) => edgeBetween(board, cells[before], cell));
      for (const end of [cells[0], cells[cells.length - 1]])
        placeClue(board, Math.floor(end / board.width), end % board.width, index + 1);
    });
    const listed = (field: string): string[] => field.split(':').filter(Boolean);
    const holeCells = [...new Set(listed(holes).map((hole) => Number.parseInt(hole)))];
    if (!holeCells.every((cell) => cell >= 0 && cell < board.clues.length))
      refuse(`this seems to be ${NAME}, but it has a hole outside the board`);
    return {
      board: validated({
        ...withReadHoles(
          board,
          holeCells.toSorted((one, other) => one - other),
        ),
        walls: listed(walls).map((wall) => {
          const [one, other] = wall.split('|').map((cell) => Math.abs(Number.parseInt(cell)));
          return edgeBetween(board, one, other);
        }),
      }),
      warnings: [`this is ${NAME}, and its solution is left out`],
    };
  },
};
