import { expect, test } from 'vitest';
import { Player } from '../../../test/support/player.ts';
import { repositoryOf } from '../../../test/support/storage.ts';
import { readDiagram, writeDiagram } from '../../core/diagram.ts';
import { CROSS, edgesMarked, LINE, marksWithLines, mistakes, UNKNOWN } from '../../core/marks.ts';
import { tracePaths } from '../../core/paths.ts';
import type { Action } from '../../core/presentation.ts';
import { withConclusions } from '../../core/step.ts';
import { generate } from '../../engine/making/generate.ts';
import { levelOfTechnique } from '../../engine/reasoning/logic.ts';
import { engineFor } from '../../frontends/library/engines.ts';
import { GENRE_NAMES, loadGuide } from '../../genres/registry.ts';
import type { Game } from '../state/game.ts';
import { newHistory, withMove, type Move } from '../state/history.ts';
import { solveOf, type Solve } from './moments.ts';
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
function gameBy(acts: (Action | 'drag' | 'right' | 'wrong' | 'erase' | 'finish' | number)[]): Game {
  let now = 0;
  const { repository, reopen } = repositoryOf();
  const player = new Player(engine.genre, 'standard', repository, () => now);
  player.begin({ id: 'one', board, solution, verdict: 'unique' });
  for (const act of acts) {
    const { marks } = (player.game as Game).history;
    now += 1000 * (typeof act === 'number' ? act : 1);
    if (act === 'right') player.play(marks.with(lines.find((edge) => !marks[edge]) ?? 0, LINE));
    else if (act === 'drag') player.session.dispatch({ type: 'preview', marks: solution });
    else if (act === 'wrong') player.play(marks.with(wrongEdge, LINE));
    else if (act === 'erase') player.play(marks.with(wrongEdge, UNKNOWN));
    else if (act === 'finish') player.play(solution);
    else if (typeof act === 'string') player.press(act);
  }
  return new Player(engine.genre, 'standard', reopen(), () => now).game as Game;
}

const solveBy = (acts: Parameters<typeof gameBy>[0]) => solveOf(gameBy(acts));

const sentences = (solve: Solve) =>
  review(engine, solve)
    .filter(({ moment }) => moment.kind !== 'hardest')
    .map(({ moment }) => describeMoment(moment, solve.moves));

test('the longest stall, the first mistake and Reveal are told in their order', () => {
  expect(
    sentences(solveBy(['right', 9, 'right', 'wrong', 'right', 74, 'right', 'reveal'])),
  ).toEqual([
    'Your first mistake was the ringed line, in move 3. It was still there when you pressed Reveal.',
    'Your longest pause was 1:15, before move 5.',
    'You pressed Reveal here, after 5 moves.',
  ]);
});

test('the time that a slow drag takes is no pause', () => {
  expect(sentences(solveBy(['right', 'drag', 9, 'drag', 9, 'finish']))).toEqual([]);
  expect(sentences(solveBy(['right', 6, 'drag', 20, 'right', 'right', 'finish']))).toEqual([
    'Your longest pause was 0:07, before move 2.',
  ]);
});

test('a trial that is kept with a move undone is still known as kept after a reload', () => {
  const { moves } = gameBy(['trial', 'wrong', 'right', 'undo', 'trial']).history;
  expect(moves.map(({ by }) => by)).toEqual(['kept', 'trial']);
});

test('a mistake that Undo took back is still in the record', () => {
  expect(
    sentences(solveBy(['right', 'wrong', 'right', 'undo', 'undo', 'erase', 'finish'])),
  ).toEqual(['Your first mistake was the ringed line, in move 2. You undid it after 1 more move.']);
});

test('a slip is no mistake, nor is a trial that was thrown away, nor what came after the win', () => {
  const kinds = (acts: Parameters<typeof solveBy>[0]) =>
    review(engine, solveBy(acts)).map(({ moment }) => moment.kind);
  expect(kinds(['right', 'wrong', 'erase', 'finish'])).not.toContain('mistake');
  expect(kinds(['right', 'wrong', 'undo', 20, 'finish'])).not.toContain('mistake');
  expect(kinds(['right', 'wrong', 5, 'erase', 'finish'])).toContain('mistake');
  expect(kinds(['right', 'wrong', 15, 'undo', 'finish'])).toContain('mistake');
  expect(kinds(['right', 'wrong', 'undo', 'redo', 'right', 'erase', 'finish'])).toContain(
    'mistake',
  );
  expect(kinds(['right', 'trial', 'wrong', 9, 'erase', 'trial', 'finish'])).not.toContain(
    'mistake',
  );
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
  expect(moments[0].step?.steps.flatMap(({ crosses }) => crosses)).toContain(wrongEdge);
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

test('an old record’s Undo, which has the next move’s time, and its Remove, which it calls a hint', () => {
  const game = gameBy(['right', 'wrong', 15, 'undo', 'finish']);
  const [right, last] = game.history.moves;
  const detour = last.detour?.map((move) => (move.by === 'undo' ? { ...move, at: last.at } : move));
  const withMoves = (...moves: Move[]) =>
    solveOf({ ...game, history: { ...game.history, moves, done: moves.length } });
  expect(sentences(withMoves(right, { ...last, detour }))).toEqual([
    'Your first mistake was the ringed line, in move 2. You undid it before going on.',
    'Your longest pause was 0:17, before move 4.',
  ]);
  const [wrong, undo] = last.detour ?? [];
  expect(
    sentences(withMoves(right, wrong, { ...undo, by: 'hint' }, { ...last, detour: [] })),
  ).toEqual([
    'Your first mistake was the ringed line, in move 2. You had Check take it away before going on.',
    'Your longest pause was 0:16, before move 3.',
  ]);
});

test('with several solutions, no mark is called a mistake', () => {
  expect(sentences({ ...solveBy(['wrong', 'right', 'erase', 'finish']), isUnique: false })).toEqual(
    [],
  );
});

test.each(GENRE_NAMES)('a flawless medium %s still shows its hardest move', (name) => {
  const own = engineFor(name);
  const puzzle = generate(own, { width: 7, height: 7, level: 'medium' }, 'flawless');
  const moves = tracePaths(puzzle.board.graph, puzzle.solution).flatMap((path) =>
    puzzle.board.graph
      .edgesAlong(path)
      .map((edge) => ({ anchor: 0, changes: [[edge, UNKNOWN, LINE] as const] })),
  );
  const solve = { ...puzzle, isUnique: true, moves };
  const [{ moment, marks, step }] = review(own, solve);
  expect([moment.kind, levelOfTechnique(own.logic, step?.keys[0].technique ?? '')]).toEqual([
    'hardest',
    'medium',
  ]);
  // Drawn in long strokes, it shows the same position.
  const strokes = tracePaths(puzzle.board.graph, puzzle.solution).map((path) => ({
    anchor: path[0],
    changes: puzzle.board.graph.edgesAlong(path).map((edge) => [edge, UNKNOWN, LINE] as const),
  }));
  expect(review(own, { ...solve, moves: strokes })).toMatchObject([{ marks, step }]);
  expect(
    review(own, { ...solve, moves: moves.map((move) => ({ ...move, by: 'command' })) }),
  ).toEqual([]);
});

test('a line that is redrawn shows nothing past its wrong turn, although it rejoins its old course', async () => {
  const thread = engineFor('thread');
  const { tutorial } = await loadGuide(thread.genre);
  const { board: own, marks: answer } = readDiagram(thread.genre, tutorial.picture);
  const along = (...cells: number[]) => marksWithLines(own.graph, own.graph.edgesAlong(cells));
  const strokes = [
    along(0, 1, 2, 3, 7, 11, 15, 14, 10, 9),
    along(0, 1, 2, 3, 7, 11, 10, 9),
    answer,
  ];
  const { moves } = strokes.reduce(
    (history, marks, index) => withMove(history, marks, 0, { at: 5000 * index }),
    newHistory(own.graph),
  );
  const [{ marks }] = review(thread, {
    board: own,
    solution: answer,
    isUnique: true,
    moves,
  }).filter(({ moment }) => moment.kind === 'mistake');
  expect(writeDiagram(own, marks)).toEqual(writeDiagram(own, along(0, 1, 2, 3, 7, 11)));
});
