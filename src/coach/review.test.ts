import { expect, test } from 'vitest';
import { Player } from '../../test/support/player.ts';
import { repositoryOf } from '../../test/support/storage.ts';
import type { Action } from '../core/frontend.ts';
import { CROSS, edgesMarked, LINE, mistakes, UNKNOWN } from '../core/marks.ts';
import { tracePaths } from '../core/paths.ts';
import { withConclusions } from '../core/step.ts';
import { generate } from '../engine/generate.ts';
import { levelOfTechnique } from '../engine/reasoning/logic.ts';
import type { Game } from '../game/game.ts';
import { movesAsPlayed } from '../game/record.ts';
import { engineFor, GENRE_NAMES } from '../genres/engines.ts';
import { movesOfSolve, type Solve } from './moments.ts';
import { describeMoment, describeSolve } from './review-text.ts';
import { review } from './review.ts';

const engine = engineFor('slitherlink');
const { board, solution } = generate(engine, { width: 6, height: 6, level: 'medium' }, 'review');
const lines = edgesMarked(solution, LINE);
const [wrongEdge] = edgesMarked(
  solution.map((mark) => (mark === LINE ? UNKNOWN : CROSS)),
  CROSS,
);

/** Plays through a real session and its save. Each act takes a second, and a number is a pause of so many more. */
function solveBy(acts: (Action | 'right' | 'wrong' | 'erase' | 'finish' | number)[]): Solve {
  let now = 0;
  const { repository, reopen } = repositoryOf();
  const player = new Player(engine.genre, 'standard', repository, () => now);
  player.begin({ id: 'one', board, solution, verdict: 'unique' });
  for (const act of acts) {
    const { marks } = (player.game as Game).history;
    now += 1000 * (typeof act === 'number' ? act : 1);
    if (act === 'right') player.play(marks.with(lines.find((edge) => !marks[edge]) ?? 0, LINE));
    else if (act === 'wrong') player.play(marks.with(wrongEdge, LINE));
    else if (act === 'erase') player.play(marks.with(wrongEdge, UNKNOWN));
    else if (act === 'finish') player.play(solution);
    else if (typeof act === 'string') player.press(act);
  }
  const { history } = new Player(engine.genre, 'standard', reopen(), () => now).game as Game;
  return { board, solution, isUnique: true, moves: movesOfSolve(board, movesAsPlayed(history)) };
}

const sentences = (solve: Solve) =>
  review(engine, solve)
    .filter(({ moment }) => moment.kind !== 'hardest')
    .map(({ moment }) => describeMoment(moment, solve.moves));

test('the longest stall, the first mistake and Reveal are told in their order', () => {
  expect(
    sentences(solveBy(['right', 9, 'right', 'wrong', 'right', 74, 'right', 'reveal'])),
  ).toEqual([
    'Your first lasting mistake was the ringed line, in move 3. It was still there when you pressed Reveal.',
    'Your longest pause was 1:15, before move 5.',
    'You pressed Reveal here, after 5 moves.',
  ]);
});

test('a mistake that Undo took back is still in the record', () => {
  expect(
    sentences(solveBy(['right', 'wrong', 'right', 'undo', 'undo', 'erase', 'finish'])),
  ).toEqual([
    'Your first lasting mistake was the ringed line, in move 2. You took it away after 2 more moves.',
  ]);
});

test('a slip is no mistake, nor is a trial that was thrown away, nor what came after the win', () => {
  const kinds = (acts: Parameters<typeof solveBy>[0]) =>
    review(engine, solveBy(acts)).map(({ moment }) => moment.kind);
  expect(kinds(['right', 'wrong', 'erase', 'finish'])).not.toContain('mistake');
  expect(kinds(['right', 'wrong', 'undo', 20, 'finish'])).not.toContain('mistake');
  expect(kinds(['right', 'wrong', 5, 'erase', 'finish'])).toContain('mistake');
  expect(kinds(['right', 'trial', 'wrong', 'right', 'discard', 'finish'])).not.toContain('mistake');
  expect(kinds(['right', 'trial', 'wrong', 'right', 'trial', 'erase', 'finish'])).toContain(
    'mistake',
  );
  expect(kinds(['finish', 'clear', 'wrong', 'right', 'finish'])).not.toContain('mistake');
});

test('each moment has a correct position, a step that is open there, and why a mistake fails', () => {
  const moments = review(engine, solveBy(['right', 'wrong', 'right', 20, 'right', 'reveal']));
  expect(moments.map(({ marksLeftOut }) => marksLeftOut)).toEqual([0, 1, 1]);
  for (const { marks, step } of moments) {
    const after = withConclusions(marks, step ?? { lines: [], crosses: [] });
    expect(mistakes(after, solution)).toEqual([]);
    expect(after).not.toEqual(marks);
  }
  expect(moments[0].whyWrong?.keys[0].crosses).toContain(wrongEdge);
});

test('a save without times has no stall, and says so', () => {
  const timed = solveBy(['right', 60, 'right', 'wrong', 'right', 'erase', 'finish']);
  const solve = {
    ...timed,
    moves: timed.moves.map(({ changes, anchor }) => ({ changes, anchor })),
  };
  expect(sentences(solve)).toEqual([
    expect.stringContaining('It came off the board after 1 more move.'),
  ]);
  expect(describeSolve(solve.moves, [])).toContain('Its moves were saved without their times.');
  expect(describeSolve(timed.moves, [])).not.toContain('times');
});

test('with several solutions, no mark is called a mistake', () => {
  expect(sentences({ ...solveBy(['wrong', 'right', 'erase', 'finish']), isUnique: false })).toEqual(
    [],
  );
});

test.each(GENRE_NAMES)('a flawless medium %s still shows its hardest move', (name) => {
  const own = engineFor(name);
  const puzzle = generate(own, { width: 7, height: 7, level: 'medium' }, 'flawless');
  const moves = tracePaths(puzzle.board.lattice, puzzle.solution).flatMap((path) =>
    puzzle.board.lattice
      .edgesAlong(path)
      .map((edge) => ({ anchor: 0, changes: [[edge, UNKNOWN, LINE] as const] })),
  );
  const solve = { ...puzzle, isUnique: true, moves };
  const [{ moment, step }] = review(own, solve);
  expect([moment.kind, levelOfTechnique(own.logic, step?.keys[0].technique ?? '')]).toEqual([
    'hardest',
    'medium',
  ]);
  expect(
    review(own, { ...solve, moves: moves.map((move) => ({ ...move, by: 'command' })) }),
  ).toEqual([]);
});
