import { isSolved } from '../core/genre.ts';
import { emptyMarks, isMistake, type Marks } from '../core/marks.ts';
import type { Board } from '../core/board.ts';
import type { Move } from '../game/history.ts';
import type { MadeMark } from './judge.ts';

/** A finished game, as its record has it. */
export interface Solve {
  readonly board: Board;
  readonly solution: Marks;
  /** As `movesAsPlayed` gives them. */
  readonly moves: readonly Move[];
  /** Where there are several solutions, a mark that the last one lacks need not have been wrong. */
  readonly isUnique: boolean;
}

/** Something that happened when so many moves had been made. */
export type Moment = { readonly after: number } & (
  | { readonly kind: 'stall'; readonly milliseconds: number }
  | {
      readonly kind: 'mistake';
      readonly made: MadeMark;
      /** The index of the move that took it off the board. */
      readonly mendedBy: number;
    }
  | { readonly kind: 'hint' | 'reveal' | 'hardest' }
);

/** A shorter pause is no stall. */
const SHORTEST_STALL_MILLISECONDS = 3000;
/** A wrong mark that the very next move takes back within this time is a slip, or a tap on its way to a cross. */
const LONGEST_SLIP_MILLISECONDS = 3000;

export function withMoves(marks: Marks, moves: readonly Move[]): Marks {
  const result = marks.slice();
  for (const { changes } of moves) for (const [edge, , after] of changes) result[edge] = after;
  return result;
}

/** The moves up to the first that finished the puzzle. */
export function movesOfSolve(board: Board, moves: readonly Move[]): readonly Move[] {
  const marks = emptyMarks(board.lattice);
  const last = moves.findIndex(({ changes }) => {
    for (const [edge, , after] of changes) marks[edge] = after;
    return isSolved(board, marks);
  });
  return last < 0 ? moves : moves.slice(0, last + 1);
}

function timeBetween(earlier: Move, later: Move): number | undefined {
  return earlier.at === undefined || later.at === undefined ? undefined : later.at - earlier.at;
}

/** The clock starts with the first line, so the wait before that is not known. */
function longestStall({ moves }: Solve): Moment | undefined {
  let longest: Moment | undefined;
  let least = SHORTEST_STALL_MILLISECONDS;
  for (let after = 1; after < moves.length; after++) {
    const milliseconds = timeBetween(moves[after - 1], moves[after]) ?? 0;
    if (milliseconds < least) continue;
    // Undo is not timed, so the pause is put before the move that followed it.
    longest = { kind: 'stall', after: after + Number(moves[after].by === 'undo'), milliseconds };
    least = milliseconds + 1;
  }
  return longest;
}

function isSlip(wrong: Move, next: Move): boolean {
  // Undo is not timed, so it gets the benefit of the doubt.
  if (next.by === 'undo') return true;
  const wasHelped = next.by === 'hint' || next.by === 'reveal';
  return !wasHelped && (timeBetween(wrong, next) ?? 0) < LONGEST_SLIP_MILLISECONDS;
}

function firstMistake({ moves, solution, isUnique }: Solve): Moment | undefined {
  if (!isUnique) return undefined;
  for (const [after, move] of moves.entries()) {
    if (move.by && move.by !== 'trial') continue;
    for (const [edge, , mark] of move.changes) {
      if (!isMistake(mark, solution[edge])) continue;
      const mended = moves.findIndex(
        ({ changes }, index) => index > after && changes.some(([other]) => other === edge),
      );
      const mendedBy = mended < 0 ? moves.length - 1 : mended;
      // To suppose something in a trial, and throw it away, is no mistake.
      if (move.by === 'trial' && moves[mendedBy].by === 'undo') continue;
      if (mendedBy !== after + 1 || !isSlip(move, moves[mendedBy]))
        return { kind: 'mistake', after, made: { edge, mark }, mendedBy };
    }
  }
  return undefined;
}

function firstBy({ moves }: Solve, kind: 'hint' | 'reveal'): Moment | undefined {
  const after = moves.findIndex(({ by }) => by === kind);
  return after < 0 ? undefined : { kind, after };
}

/** All that the record itself shows, the most telling first. */
export function recordedMoments(solve: Solve): Moment[] {
  return [
    firstBy(solve, 'reveal'),
    firstMistake(solve),
    longestStall(solve),
    firstBy(solve, 'hint'),
  ].filter((moment) => moment !== undefined);
}
