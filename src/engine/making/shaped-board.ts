import {
  allCells,
  blankBoard,
  cellCount,
  isShaped,
  isSquare,
  tiledBoard,
  walledGraph,
  type Board,
  type SquareBoard,
} from '../../core/board.ts';
import { LEVELS, type Genre, type Level, type Recipe } from '../../core/genre.ts';
import { shapesNamed } from '../../core/named-shapes.ts';
import { faultInRecipe } from '../../core/recipe.ts';
import { fitsShape, symmetriesOfCells } from '../../core/symmetry.ts';
import { eitherOf } from '../../core/words.ts';
import { possibleWarps, type Connectors } from '../../grid/square.ts';
import { layoutOfTiling } from '../../grid/tilings/boards.ts';

/** The board on which a recipe's puzzle is made, with its holes and walls but no clues. */
export function boardFor(genre: Genre, recipe: Recipe): Board {
  const { shape, tiling } = recipe;
  if (tiling) return tiledBoard(genre, layoutOfTiling(tiling, recipe));
  if (typeof shape !== 'string') return blankBoard(genre, recipe, shape);
  const boards = shapesNamed(shape, recipe).map((each) => blankBoard(genre, recipe, each));
  const { shaping } = genre;
  const suits = (board: Board): boolean =>
    isShaped(board) && !shaping?.faultIn(board) && (shaping?.suits?.(board, shape) ?? true);
  return boards.find(suits) ?? boards[0];
}

/** For a recipe that `faultInRecipe` accepts: why its shape cannot hold such a puzzle, if that is plain. */
function faultInShape(genre: Genre, recipe: Recipe): string | undefined {
  const { shape, tiling, level, symmetry, pairs } = recipe;
  if (tiling && symmetry && !fitsShape(symmetry, boardFor(genre, recipe)))
    return `the ${recipe.width}×${recipe.height} board of ${tiling} has no ${symmetry} symmetry; choose ${eitherOf(symmetriesOfCells(boardFor(genre, recipe)))}`;
  if (!shape) return undefined;
  const board = boardFor(genre, recipe);
  const name =
    typeof shape === 'string' ? `a ${recipe.width}×${recipe.height} ${shape}` : 'this shape';
  const cause = genre.shaping?.faultIn(board, pairs);
  if (cause) return `no ${genre.title} can be made on ${name}: ${cause}`;
  const room = isSquare(board) ? placesForConnectors(board) : undefined;
  for (const kind of ['bridges', 'warps'] as const)
    if (room && (recipe[kind] ?? 0) > room[kind].length)
      return `${name} has room for only ${room[kind].length} ${kind}`;
  if (symmetry && !fitsShape(symmetry, board)) return `${name} has no ${symmetry} symmetry`;
  const { smallest, shapeSides } = genre.limits;
  const cells = cellCount(board);
  const sideFor = (each: Level): number =>
    (typeof shape === 'string' && shapeSides?.[shape]?.[LEVELS.indexOf(each)]) || 0;
  const reaches = (each: Level): boolean =>
    cells >= smallest[each].cells && Math.min(recipe.width, recipe.height) >= sideFor(each);
  if (reaches(level)) return undefined;
  const highest = LEVELS.findLast(reaches);
  const need =
    cells < smallest[level].cells
      ? `at least ${smallest[level].cells} cells, not ${cells}`
      : `sides of at least ${sideFor(level)}`;
  return `${name} is too small: ${level} ${genre.title} on it needs ${need}${highest ? `. This size goes up to ${highest}` : ''}`;
}

export function faultInRecipeOrShape(genre: Genre, recipe: Recipe): string | undefined {
  return faultInRecipe(genre, recipe) ?? faultInShape(genre, recipe);
}

/** A bridge needs a way in on every side, and a warp a cell at each end. */
export function placesForConnectors(board: SquareBoard): Connectors {
  const graph = walledGraph(board);
  return {
    bridges: allCells(board).filter((cell) => graph.degrees[cell] === 4),
    warps: possibleWarps(board, graph.holes),
  };
}
