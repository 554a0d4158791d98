import * as v from 'valibot';
import { isSolved } from '../../core/board.ts';
import { VERDICTS, type Genre } from '../../core/genre.ts';
import {
  differences,
  edgesMarked,
  emptyMarks,
  LINE,
  marksWithLines,
  type Marks,
} from '../../core/marks.ts';
import { readPuzzle, writePuzzle } from '../../formats/text/json.ts';
import { withoutNamedLayout } from '../../formats/text/tiled-json.ts';
import type { Game } from '../state/game.ts';
import { travel, type Move } from '../state/history.ts';
import { wholeNumber } from './codec.ts';
import { readMoves, writeMoves } from './move-text.ts';

export const gameSchema = v.object({
  id: v.string(),
  puzzle: v.unknown(),
  verdict: v.optional(v.picklist(VERDICTS), 'unique'),
  solution: v.optional(v.array(wholeNumber)),
  moves: v.pipe(v.string(), v.regex(/^[\da-z,:| ]*$/)),
  trial: v.optional(wholeNumber),
  undoneTrial: v.optional(wholeNumber),
  discardedAt: v.optional(wholeNumber),
  travels: v.optional(v.array(v.object({ done: wholeNumber, at: v.optional(wholeNumber) }))),
  begunOn: v.optional(v.string()),
  done: wholeNumber,
  elapsed: wholeNumber,
  started: v.boolean(),
  hinted: v.boolean(),
  outcome: v.optional(v.picklist(['solved', 'revealed'])),
});

type GameJson = v.InferOutput<typeof gameSchema>;

/** Every stroke saves all of a slot's games, and only one of them has changed. */
const encoded = new WeakMap<Game, GameJson>();

export function encodeGame(game: Game): GameJson {
  const { board, solution, history, ...rest } = game;
  const json = encoded.get(game) ?? {
    ...rest,
    puzzle: withoutNamedLayout(writePuzzle(board)),
    solution: solution && edgesMarked(solution, LINE),
    done: history.done,
    travels: history.travels?.slice(),
    moves: writeMoves(history.moves),
  };
  encoded.set(game, json);
  return json;
}

const BROKEN = 'the saved moves do not follow from each other';

/** Changes the marks that it is given. */
function replay(marks: Marks, moves: readonly Move[]): Marks {
  for (const [edge, before, after] of moves.flatMap(({ changes }) => changes)) {
    if (marks[edge] !== before) throw new Error(BROKEN);
    marks[edge] = after;
  }
  return marks;
}

export function decodeGame(
  { puzzle, solution: lines, moves: text, done, travels, ...rest }: GameJson,
  genres: readonly Genre[],
): Game {
  const board = readPuzzle(puzzle, genres);
  const moves = readMoves(text);
  const solution = lines && marksWithLines(board.graph, lines);
  if (
    (solution && !isSolved(board, solution)) ||
    done > moves.length ||
    (rest.undoneTrial !== undefined && (rest.discardedAt ?? 0) > moves.length) ||
    travels?.some((each) => each.done > moves.length) ||
    (rest.trial ?? 0) > done ||
    moves.some(({ anchor }) => !(anchor < board.graph.vertexCount))
  )
    throw new Error('the save does not fit its puzzle');
  const marks = emptyMarks(board.graph);
  for (const move of moves) {
    if (move.detour && differences(marks, replay(marks.slice(), move.detour)).length > 0)
      throw new Error(BROKEN);
    replay(marks, [move]);
  }
  const history = travel({ moves, done: moves.length, marks }, done);
  return { ...rest, board, solution, history: { ...history, ...(travels && { travels }) } };
}
