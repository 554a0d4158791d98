import { isSolved, together, type Board, type Places } from '../../core/board.ts';
import { CROSS, edgesMarked, LINE, mistakes, UNKNOWN, type Marks } from '../../core/marks.ts';
import { degreesOf } from '../../core/paths.ts';
import type { Presentation } from '../../core/presentation.ts';
import { counted } from '../../core/words.ts';
import { pointOut, type Overlay } from '../../drawing/overlays.ts';
import type { Game } from './game.ts';
import { isInProgress } from './saved-games.ts';
import { describePlaces } from './speech.ts';
import { formatTime, type Statistics } from './statistics.ts';

/** These lead away from the board, and so are the page's to carry out. */
const PAGE_OFFERS = ['other-rule', 'review', 'tutorial'] as const;
export type PageOffer = (typeof PAGE_OFFERS)[number];

export function isPageOffer(offer: Offer): offer is PageOffer {
  return PAGE_OFFERS.includes(offer as PageOffer);
}

/** Something that a notice offers to do. */
export type Offer =
  | 'show-mistakes'
  | 'remove-mistakes'
  | 'rewind'
  | 'step-through'
  | 'next-reason'
  | 'previous-reason'
  | 'first-reason'
  | 'walk-through'
  | PageOffer
  | 'keep-own'
  | 'take-link';

/** What the message area says, and what it points at on the board. */
export interface Notice {
  readonly text: string;
  readonly tone: 'plain' | 'hint' | 'warning' | 'success';
  readonly overlay?: Overlay;
  /** Where it points, for keeping that in view; and the overlay in words, for a screen reader. */
  readonly places?: Places;
  readonly spoken?: string;
  readonly offers?: readonly Offer[];
  /** The technique that the guide can say more about. */
  readonly technique?: string;
}

/** A hint as the page shows it: where to look, each of its reasons in turn, and the marks that taking it adds. */
export interface ShownHint {
  readonly where: Notice;
  readonly reasons: readonly Notice[];
  readonly lines: readonly number[];
  readonly crosses: readonly number[];
}

const WAYS_TO_MEND: readonly Offer[] = ['remove-mistakes', 'rewind'];

export function plain(text: string): Notice {
  return { text, tone: 'plain' };
}

/** The parts of a notice that point at some places. */
export function pointing(
  board: Board,
  all: readonly Places[],
  ink: 'hint' | 'error',
): Pick<Notice, 'overlay' | 'places' | 'spoken'> {
  const places = together(all);
  return { overlay: pointOut(board, places, ink), places, spoken: describePlaces(board, places) };
}

/** The figures that a message may give. A daily that was played late has no streak to speak of. */
export type Standing = Partial<Pick<Statistics, 'bestTime' | 'streak' | 'endedStreak'>>;

export function newPuzzleNotice({ endedStreak = 0 }: Standing = {}): Notice {
  return plain(
    endedStreak > 0
      ? `Here is a new puzzle, which ends your streak of ${endedStreak}. Undo brings back the last one, and the streak.`
      : 'Here is a new puzzle. Undo brings back the last one.',
  );
}

export const LATER_PUZZLE: Notice = plain('This is the newer puzzle again.');

export function earlierPuzzleNotice(later: Game | undefined): Notice {
  const kept =
    later && isInProgress(later) ? ' If you play on here, that one waits under Unfinished.' : '';
  return plain(`This is your earlier puzzle. Redo returns to the newer one.${kept}`);
}

/** For a finished puzzle whose solution has been taken off the board. */
export function replayNotice({ outcome, elapsed }: Game): Notice {
  const ending =
    outcome === 'solved' ? `You solved this in ${formatTime(elapsed)}` : 'The answer was revealed';
  return plain(
    `${ending}, so the clock has stopped. You can play it again, but that does not count.`,
  );
}

export const LINK_CHOICE: Notice = {
  ...plain('You have marks of your own on this puzzle, and the link has others.'),
  offers: ['keep-own', 'take-link'],
};

export function winNotice(game: Game, standing: Standing | undefined): Notice {
  const { bestTime, streak = 0 } = standing ?? {};
  const offers: Offer[] = game.verdict === 'unique' ? ['walk-through'] : [];
  if (!game.outcome) return { ...plain('This is a solution.'), offers };
  if (game.outcome === 'revealed')
    return {
      ...plain(
        `This is ${offers.length > 0 ? 'the' : 'one'} answer.${standing ? ' A revealed puzzle counts as abandoned.' : ''}`,
      ),
      offers,
    };
  const remarks = [
    game.hinted
      ? `Solved in ${formatTime(game.elapsed)}, with hints.`
      : `Solved in ${formatTime(game.elapsed)}.`,
    bestTime !== undefined &&
      (!game.hinted && bestTime === game.elapsed
        ? 'Your best time!'
        : `Best time: ${formatTime(bestTime)}.`),
    streak > 0 && (streak > 1 ? `That makes ${streak} in a row.` : 'That starts a streak: 1.'),
  ];
  return { text: remarks.filter(Boolean).join(' '), tone: 'success', offers };
}

/** A drag does not draw over a cross. These are the crosses at loose ends, if lines there would solve the puzzle. */
function crossesInTheWay(board: Board, marks: Marks): number[] {
  const { from, to } = board.graph;
  const degrees = degreesOf(board.graph, marks);
  const edges = edgesMarked(marks, CROSS).filter(
    (edge) => degrees[from[edge]] === 1 && degrees[to[edge]] === 1,
  );
  const joined = marks.slice();
  for (const edge of edges) joined[edge] = LINE;
  return edges.length > 0 && isSolved(board, joined) ? edges : [];
}

/** Names what a board that looks finished still lacks. */
export function nearWinNotice(
  presentation: Presentation,
  board: Board,
  marks: Marks,
): Notice | undefined {
  const edges = crossesInTheWay(board, marks);
  if (edges.length > 0)
    return {
      text: `Not yet. ${counted(edges.length, 'cross leaves', 'crosses leave')} a gap. Dragging cannot replace a cross, so tap it instead.`,
      tone: 'warning',
      ...pointing(board, [{ edges }], 'error'),
    };
  const violations = presentation.looksFinished(board, marks)
    ? board.genre.check(board, marks)
    : [];
  if (violations.length === 0) return undefined;
  return {
    text: `Not yet. ${violations.map(({ message }) => message).join(' ')}`,
    tone: 'warning',
    ...pointing(board, violations, 'error'),
  };
}

/** Check says how many marks are wrong, and where only on request. */
export function checkNotice(game: Game, solution: Marks, showWhere: boolean): Notice {
  const edges = mistakes(game.history.marks, solution);
  if (edges.length === 0) {
    const isBare = game.history.marks.every((mark) => mark === UNKNOWN);
    return isBare
      ? plain('There is nothing to check yet.')
      : {
          text:
            game.verdict === 'unique'
              ? 'Everything so far is right.'
              : 'Everything so far fits a solution.',
          tone: 'success',
        };
  }
  const text = `${counted(edges.length, 'mark is', 'marks are')} wrong`;
  if (!showWhere) return { text: `${text}.`, tone: 'warning', offers: ['show-mistakes'] };
  return {
    text: `${text}, ringed on the board.`,
    tone: 'warning',
    ...pointing(game.board, [{ edges }], 'error'),
    offers: WAYS_TO_MEND,
  };
}

/** A hint cannot build on a mistake, so its presses go to that: that there is one, where, and then the rewind. */
export function mistakeNotice(game: Game, solution: Marks, showWhere: boolean): Notice {
  const found = checkNotice(game, solution, showWhere);
  const next = showWhere
    ? 'Press Hint again to rewind to your last correct position.'
    : 'Press Hint again to see where.';
  return { ...found, text: `${found.text} ${next}`, offers: WAYS_TO_MEND };
}

export function outOfReasonsNotice({ verdict }: Game): Notice {
  const cause =
    verdict === 'multiple'
      ? 'this puzzle has several solutions, so you may have to choose'
      : 'no technique that the hints know gives another step from this position';
  return { text: `Reasoning runs out here: ${cause}.`, tone: 'warning' };
}

export function noSolutionNotice({ genre, cover }: Board): Notice {
  if (!cover || !genre.withCover) return { text: 'This puzzle has no solution.', tone: 'warning' };
  const text =
    'No solution fills every cell. It may be meant for the rule that lets cells stay empty.';
  return { text, tone: 'warning', offers: ['other-rule'] };
}

export const UNCHECKED: Notice = {
  text: 'This puzzle is too hard for the solver to tell whether your marks fit a solution.',
  tone: 'warning',
};
