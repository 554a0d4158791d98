import * as v from 'valibot';
import { isSolved, VERDICTS, type Genre } from '../core/genre.ts';
import { edgesMarked, emptyMarks, LINE, marksWithLines } from '../core/marks.ts';
import type { Aid } from '../core/frontend.ts';
import { readPuzzle, writePuzzle } from '../formats/json.ts';
import type { Game } from './game.ts';
import { travel } from './history.ts';
import { readMoves, writeMoves } from './move-text.ts';
import type { Result } from './statistics.ts';
import type { Codec } from './store.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const gameSchema = v.object({
  id: v.string(),
  puzzle: v.unknown(),
  verdict: v.optional(v.picklist(VERDICTS), 'unique'),
  solution: v.optional(v.array(count)),
  moves: v.pipe(v.string(), v.regex(/^[\da-z, ]*$/)),
  trial: v.optional(count),
  done: count,
  elapsed: count,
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
  genre: Genre,
): Game {
  const board = readPuzzle(puzzle, [genre]);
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

/** The puzzle in play, after those that New replaced and that Undo can still bring back. */
export function gamesCodec(genre: Genre): Codec<readonly Game[]> {
  const schema = v.object({
    version: v.literal(1),
    games: v.pipe(v.array(gameSchema), v.minLength(1)),
  });
  return {
    encode: (games) => ({ version: 1, games: games.map(encodeGame) }),
    decode: (json) => v.parse(schema, json).games.map((game) => decodeGame(game, genre)),
  };
}

const resultsSchema = v.object({
  version: v.literal(1),
  results: v.array(
    v.object({
      id: v.string(),
      time: v.optional(count),
      hinted: v.optional(v.boolean()),
      at: v.optional(count),
      late: v.optional(v.boolean()),
    }),
  ),
});

export const RESULTS: Codec<readonly Result[]> = {
  encode: (results) => ({ version: 1, results }),
  decode: (json) => v.parse(resultsSchema, json).results,
};

export interface Settings extends Readonly<Record<Aid, boolean>> {
  readonly muted: boolean;
  /** Whether single letters act on the game. */
  readonly shortcuts: boolean;
  /** For each genre by name, the id of the preset last played, and of the last custom one. */
  readonly presets: Readonly<Record<string, string>>;
  readonly customs: Readonly<Record<string, string>>;
}

const idsByGenre = v.optional(v.record(v.string(), v.string()), {});
const on = v.optional(v.boolean(), true);
const off = v.optional(v.boolean(), false);
const settingsSchema = v.object({
  version: v.literal(1),
  muted: off,
  shortcuts: on,
  liveErrors: on,
  autoCrosses: off,
  tapCycles: off,
  strands: off,
  shading: off,
  pencil: off,
  presets: idsByGenre,
  customs: idsByGenre,
});

export const SETTINGS: Codec<Settings> = {
  encode: (settings) => ({ version: 1, ...settings }),
  decode(json) {
    const { version: _, ...settings } = v.parse(settingsSchema, json);
    return settings;
  },
};

export const DEFAULT_SETTINGS = SETTINGS.decode({ version: 1 });
