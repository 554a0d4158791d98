import { together, type Board, type Places } from '../core/board.ts';
import { mistakes, UNKNOWN, type Marks } from '../core/marks.ts';
import type { Frontend } from '../core/frontend.ts';
import { focusOf, linkName, type Hint, type Step } from '../core/step.ts';
import { counted } from '../core/words.ts';
import { explainHint, pointOut, type Overlay } from '../draw/overlays.ts';
import type { Game } from './game.ts';
import { describeMarks, describePlaces } from './speech.ts';
import { formatTime, type Statistics } from './statistics.ts';

/** Something that a notice offers to do. */
export type Offer = 'show-mistakes' | 'rewind' | 'next-reason' | 'walk-through' | 'other-rule';

/** What the message area says, and what it points at on the board. */
export interface Notice {
  readonly text: string;
  readonly tone: 'plain' | 'hint' | 'warning' | 'success';
  readonly overlay?: Overlay;
  /** Where it points, for keeping that in view; and the overlay in words, for a screen reader. */
  readonly places?: Places;
  readonly spoken?: string;
  readonly offer?: Offer;
  /** The technique that the guide can say more about. */
  readonly technique?: string;
}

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

/** The figures that a win may boast of. */
export type Standing = Pick<Statistics, 'bestTime' | 'streak'>;

export function winNotice(game: Game, standing: Standing | undefined): Notice {
  const { bestTime, streak = 0 } = standing ?? {};
  const offer = game.verdict === 'unique' ? 'walk-through' : undefined;
  if (!game.outcome) return { ...plain('This is a solution.'), offer };
  if (game.outcome === 'revealed')
    return {
      ...plain(
        `This is ${offer ? 'the' : 'one'} answer.${standing ? ' A revealed puzzle counts as abandoned.' : ''}`,
      ),
      offer,
    };
  const remarks = [
    game.hinted
      ? `Solved in ${formatTime(game.elapsed)}, with hints.`
      : `Solved in ${formatTime(game.elapsed)}.`,
    !game.hinted && bestTime === game.elapsed ? 'Your best time!' : '',
    streak > 1 ? `That makes ${streak} in a row.` : '',
  ];
  return { text: remarks.filter(Boolean).join(' '), tone: 'success', offer };
}

/** Names what a board that looks finished still lacks. */
export function nearWinNotice(frontend: Frontend, board: Board, marks: Marks): Notice | undefined {
  const violations = frontend.looksFinished(board, marks) ? board.genre.check(board, marks) : [];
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
  if (!showWhere) return { text: `${text}.`, tone: 'warning', offer: 'show-mistakes' };
  return {
    text: `${text}, ringed on the board.`,
    tone: 'warning',
    ...pointing(game.board, [{ edges }], 'error'),
    offer: 'rewind',
  };
}

/** A hint cannot build on a mistake, so its presses go to that: that there is one, where, and then the rewind. */
export function mistakeNotice(game: Game, solution: Marks, showWhere: boolean): Notice {
  const found = checkNotice(game, solution, showWhere);
  const next = showWhere
    ? 'Hint again rewinds to your last correct position.'
    : 'Hint again shows where.';
  return { ...found, text: `${found.text} ${next}`, offer: 'rewind' };
}

export function whereNotice(board: Board, { keys }: Hint): Notice {
  const advice = keys[0].chain
    ? 'Try the ringed edge both ways: one of them fails.'
    : 'Look at the marked place.';
  return {
    text: `${advice} Hint again says why.`,
    tone: 'hint',
    ...pointing(board, keys.map(focusOf), 'hint'),
  };
}

/** The lettered marks of a hint's what-ifs, as the board shows them. */
function describeChains(board: Board, { keys }: Hint): string {
  const links = keys.flatMap(({ chain = [] }) => chain.slice(0, -1));
  return links
    .map((link, index) => `Mark ${linkName(index)} is ${describeMarks(board, link)}. `)
    .join('');
}

/** Where a what-if fails at once, or in an area, the thing to learn is why it fails. */
function lessonOn({ technique, chain = [] }: Step): string {
  const failure = chain.at(-1);
  return failure && (chain.length === 2 || failure.area.length > 0) ? failure.technique : technique;
}

export function whyNotice(board: Board, marks: Marks, hint: Hint): Notice {
  const { places, spoken } = pointing(
    board,
    hint.keys.map((key) => focusOf(key.chain?.at(-1) ?? key)),
    'hint',
  );
  return {
    text: hint.text,
    tone: 'hint',
    places,
    spoken: `${describeChains(board, hint)}${spoken} That gives ${describeMarks(board, hint)}.`,
    overlay: explainHint(board, marks, hint),
    technique: lessonOn(hint.keys[0]),
    ...(hint.next && { offer: 'next-reason' }),
  };
}

export function outOfReasonsNotice({ verdict }: Game): Notice {
  const cause =
    verdict === 'multiple'
      ? 'this puzzle has several solutions, so you may have to choose'
      : 'no technique that the hints know gives another step from this position';
  return { text: `Reasoning runs out here: ${cause}.`, tone: 'warning' };
}

export function noSolutionNotice({ genre, cover }: Board): Notice {
  if (!cover || !genre.extras.includes('cover'))
    return { text: 'This puzzle has no solution.', tone: 'warning' };
  const text =
    'No solution fills every cell. It may be meant for the rule that lets cells stay empty.';
  return { text, tone: 'warning', offer: 'other-rule' };
}

export const UNCHECKED: Notice = {
  text: 'This puzzle is too hard for the solver to tell whether your marks fit a solution.',
  tone: 'warning',
};
