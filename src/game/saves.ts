import * as v from 'valibot';
import { isSolved, VERDICTS, type Genre } from '../core/genre.ts';
import { CROSS, edgesMarked, emptyMarks, LINE, marksWithLines } from '../core/marks.ts';
import { readPuzzle, writePuzzle } from '../formats/json.ts';
import type { Game } from './game.ts';
import { travel } from './history.ts';
import type { Result } from './statistics.ts';
import type { Codec } from './store.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const mark = v.pipe(count, v.maxValue(CROSS));

const gameSchema = v.object({
  id: v.string(),
  puzzle: v.unknown(),
  verdict: v.optional(v.picklist(VERDICTS), 'unique'),
  solution: v.optional(v.array(count)),
  moves: v.array(
    v.object({
      changes: v.array(v.tuple([count, mark, mark])),
      anchor: v.pipe(v.number(), v.integer()),
    }),
  ),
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
    moves: moves as SavedGame['moves'],
  };
}

function decodeGame(
  { puzzle, solution: lines, moves, done, ...rest }: SavedGame,
  genre: Genre,
): Game {
  const board = readPuzzle(puzzle, [genre]);
  const solution = lines && marksWithLines(board.lattice, lines);
  if ((solution && !isSolved(board, solution)) || done > moves.length)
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
    v.object({ id: v.string(), time: v.optional(count), hinted: v.optional(v.boolean()) }),
  ),
});

export const RESULTS: Codec<readonly Result[]> = {
  encode: (results) => ({ version: 1, results }),
  decode: (json) => v.parse(resultsSchema, json).results,
};

export interface Settings {
  readonly muted: boolean;
  /** For each genre by name, the id of the preset last played, and of the last custom one. */
  readonly presets: Readonly<Record<string, string>>;
  readonly customs: Readonly<Record<string, string>>;
}

export const DEFAULT_SETTINGS: Settings = { muted: false, presets: {}, customs: {} };

const idsByGenre = v.record(v.string(), v.string());
const settingsSchema = v.object({
  version: v.literal(1),
  muted: v.boolean(),
  presets: idsByGenre,
  customs: idsByGenre,
});

export const SETTINGS: Codec<Settings> = {
  encode: (settings) => ({ version: 1, ...settings }),
  decode(json) {
    const { muted, presets, customs } = v.parse(settingsSchema, json);
    return { muted, presets, customs };
  },
};
