// Keeps the readings that a genre's rules allow, and takes one only if it stands alone. No solver has a say.
import type { Board } from '../../core/board.ts';
import { ThroughlineError } from '../../core/errors.ts';
import type { Genre } from '../../core/genre.ts';
import { attempt } from '../reading.ts';
import { withBlanks } from './blanks.ts';
import { boardOf } from './board.ts';
import { amended, describeSize, type Candidate } from './candidate.ts';
import { withoutWalls } from './cells.ts';
import { FORM_CHECKS } from './faults.ts';
import { hasSides, sidesNamedIn } from './sizes.ts';
import { writeGrid } from './write.ts';

export interface Valid extends Candidate {
  readonly board: Board;
}

interface Invalid {
  readonly fault: ThroughlineError;
  readonly checksPassed: number;
}

/** `fits` says that the genre allows some reading, though none could be taken. */
export type Choice = Valid | { readonly fault: ThroughlineError; readonly fits: boolean };

function refusal(message: string): ThroughlineError {
  return new ThroughlineError('invalid-puzzle', message);
}

/** The strokes inside a drawing are walls, or else an attempt at its loop. */
function withStrokes(drawn: Candidate, genre: Genre): Candidate {
  if (!drawn.rows.some((row) => row.some((cell) => /.[_|]$/.test(cell)))) return drawn;
  if (genre.extras.includes('walls'))
    return amended(drawn, {
      warning: 'the lines that stand out between cells are taken for walls',
    });
  const rows = drawn.rows.map((row) => row.map(withoutWalls));
  return amended({ ...drawn, rows }, { warning: 'the lines drawn on the board are left out' });
}

function judged(written: Candidate, genre: Genre): Valid | Invalid | undefined {
  const candidate = withBlanks(written.isDrawn ? withStrokes(written, genre) : written, genre);
  if (!candidate) return undefined;
  for (const [checksPassed, check] of FORM_CHECKS.entries()) {
    const message = check(candidate);
    if (message) return { fault: refusal(message), checksPassed };
  }
  const board = attempt(() => boardOf(candidate.rows, genre));
  if (!(board instanceof Error)) return { ...candidate, board };
  const fault = candidate.objection ? refusal(candidate.objection) : board;
  return { fault, checksPassed: FORM_CHECKS.length };
}

function isSame(one: Valid, other: Valid): boolean {
  return one === other || writeGrid(one.board) === writeGrid(other.board);
}

function amongValid(all: readonly Valid[]): Choice {
  const sides = sidesNamedIn(all[0].heading);
  const ofNamedSize = all.filter(({ board }) => sides && hasSides(board, sides));
  const [best, ...others] = (ofNamedSize.length > 0 ? ofNamedSize : all).toSorted(
    (one, other) => one.doubt - other.doubt,
  );
  const rivals = others.filter((other) => !isSame(best, other));
  const tied = [best, ...rivals.filter(({ doubt }) => doubt === best.doubt)];
  const objection = tied.find((each) => each.objection)?.objection;
  if (objection) return { fault: refusal(objection), fits: true };
  if (tied.length > 1) {
    const { question, advice } = tied.findLast(({ dilemma }) => dilemma)?.dilemma ?? {
      question: `this grid could be ${tied.map(({ board }) => describeSize(board)).join(', or ')}`,
      advice: 'keep only its rows, with . for each blank',
    };
    return {
      fault: refusal(`${question}, and each way makes a valid puzzle; ${advice}`),
      fits: true,
    };
  }
  const size = describeSize(best.board);
  if (sides && ofNamedSize.length === 0)
    return amended(best, { warning: `its title says ${sides.join('×')}, but the grid is ${size}` });
  const question = rivals.find(({ dilemma }) => dilemma && dilemma !== best.dilemma)?.dilemma
    ?.question;
  return amended(best, { warning: question && `${question}; the board is taken to be ${size}` });
}

/** `isOurs` tells whether a board is written as just this text, which then means nothing else. */
export function choose(
  candidates: readonly Candidate[],
  genre: Genre,
  isOurs: (board: Board) => boolean,
): Choice {
  const results = candidates.flatMap((candidate) => judged(candidate, genre) ?? []);
  const valid = results.filter((result) => 'board' in result);
  const ours = valid.length > 1 ? valid.find(({ board }) => isOurs(board)) : undefined;
  if (ours) return ours;
  if (valid.length > 0) return amongValid(valid);
  const nearest = results
    .filter((result) => 'fault' in result)
    .toSorted((one, other) => other.checksPassed - one.checksPassed);
  return { fault: nearest.at(0)?.fault ?? refusal('there is no grid here'), fits: false };
}
