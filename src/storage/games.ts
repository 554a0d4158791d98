import * as v from 'valibot';
import { isSolved, VERDICTS, type Genre } from '../core/genre.ts';
import { edgesMarked, emptyMarks, LINE, marksWithLines } from '../core/marks.ts';
import { readPuzzle, writePuzzle } from '../formats/json.ts';
import type { Game } from '../game/game.ts';
import { travel } from '../game/history.ts';
import { wholeNumber, type Codec } from './codec.ts';
import { readMoves, writeMoves } from './move-text.ts';
import type { Entry } from './repository.ts';

const gameSchema = v.object({
  id: v.string(),
  puzzle: v.unknown(),
  verdict: v.optional(v.picklist(VERDICTS), 'unique'),
  solution: v.optional(v.array(wholeNumber)),
  moves: v.pipe(v.string(), v.regex(/^[\da-z, ]*$/)),
  trial: v.optional(wholeNumber),
  done: wholeNumber,
  elapsed: wholeNumber,
  started: v.boolean(),
  hinted: v.boolean(),
  outcome: v.optional(v.picklist(['solved', 'revealed'])),
});

type SavedGame = v.InferOutput<typeof gameSchema>;

function encodeGame({ board, solution, history, ...rest }: Game): SavedGame {
  const { moves, done } = history;
  return {
    ...rest,
    puzzle: writePuzzle(board),
    solution: solution && edgesMarked(solution, LINE),
    done,
    moves: writeMoves(moves),
  };
}

function decodeGame(
  { puzzle, solution: lines, moves: text, done, ...rest }: SavedGame,
  genres: readonly Genre[],
): Game {
  const board = readPuzzle(puzzle, genres);
  const moves = readMoves(text);
  const solution = lines && marksWithLines(board.lattice, lines);
  if (
    (solution && !isSolved(board, solution)) ||
    done > moves.length ||
    (rest.trial ?? 0) > done ||
    moves.some(({ anchor }) => !(anchor < board.lattice.vertexCount))
  )
    throw new Error('the save does not fit its puzzle');
  const marks = emptyMarks(board.lattice);
  for (const [edge, before, after] of moves.flatMap(({ changes }) => changes)) {
    if (marks[edge] !== before) throw new Error('the saved moves do not follow from each other');
    marks[edge] = after;
  }
  return { ...rest, board, solution, history: travel({ moves, done: moves.length, marks }, done) };
}

const schema = v.object({ games: v.pipe(v.array(gameSchema), v.minLength(1)) });

export function gamesCodec(genres: readonly Genre[]): Codec<readonly Game[]> {
  return {
    encode: (games) => ({ games: games.map(encodeGame) }),
    decode: (json) => v.parse(schema, json).games.map((game) => decodeGame(game, genres)),
  };
}

/** The game in play, after those that New replaced and that Undo can still bring back. `slot` names a preset, a daily or a link. */
export function gamesEntry(genre: Genre, slot: string): Entry<readonly Game[]> {
  return { key: `game:${genre.name}:${slot}`, codec: gamesCodec([genre]) };
}
