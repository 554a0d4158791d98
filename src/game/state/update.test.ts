import { expect, test } from 'vitest';
import { Budget } from '../../core/budget.ts';
import { readDiagram } from '../../core/diagram.ts';
import { CROSS, edgesMarked, emptyMarks, LINE } from '../../core/marks.ts';
import type { Action } from '../../core/presentation.ts';
import { advise } from '../../engine/advice.ts';
import { engineFor } from '../../frontends/library/engines.ts';
import { presentationFor } from '../../frontends/library/presentations.ts';
import { actionsOf } from './actions.ts';
import type { Effect } from './effects.ts';
import type { PlayEvent } from './events.ts';
import { showHint } from './hint-notices.ts';
import { messageOf } from './message.ts';
import type { Offer } from './notices.ts';
import { initialState, isWon, type PlayState } from './state.ts';
import { update } from './update.ts';

const engine = engineFor('slitherlink');
const presentation = presentationFor(engine.genre);
// prettier-ignore
const { board, marks: solution } = readDiagram(engine.genre, [
  '+-+-+ +',
  '|3 3|  ',
  '+-+-+ +',
]);
const blank = emptyMarks(board.graph);
const [first, second] = edgesMarked(solution, LINE);

const press = (action: Action): PlayEvent => ({ type: 'action', action });
const draw = (marks: Uint8Array): PlayEvent => ({ type: 'move', marks });
const textOf = (state: PlayState) => messageOf(state, { zooming: '' }).text;

/** Events come a second apart. Each is checked to leave the state that it was given as it was. */
function after(from: PlayState, ...events: PlayEvent[]) {
  let [state, effects] = [from, [] as Effect[]];
  for (const [index, event] of events.entries()) {
    const before = JSON.stringify(state);
    const next = update(state, event, index * 1000);
    expect(JSON.stringify(state)).toBe(before);
    ({ state, effects } = next);
  }
  return { state, effects };
}

function answerTo({ request }: PlayState): PlayEvent {
  if (request?.task !== 'advise') throw new Error('no hint was asked for');
  const advice = advise(engine, request.attempt, new Budget(1e6));
  const shown =
    advice.kind === 'step'
      ? { ...advice, hint: showHint(board, request.attempt.marks, advice.hint) }
      : advice;
  return { type: 'advised', advice: shown, known: { verdict: 'unique', solution } };
}

const START = after(
  initialState({ presentation, actions: actionsOf(presentation), hasSuccessor: true }),
  { type: 'puzzle', puzzle: { id: 'one', board, verdict: 'unique', solution } },
  { type: 'visibility', isVisible: true },
).state;

test('a win is timed from the first line, and is recorded, saved and told', () => {
  const { state, effects } = after(
    START,
    press('tool'),
    draw(blank.with(first, LINE)),
    press('tool'),
    draw(solution),
  );
  expect([isWon(state), textOf(state)]).toEqual([true, expect.stringContaining('Solved in 0:02')]);
  expect(effects).toEqual([
    { type: 'record', result: { id: 'one', time: 2000 } },
    { type: 'save', saved: { game: state.game, replaced: [], undone: [], left: [] } },
    { type: 'changed' },
    { type: 'won' },
  ]);
});

test('a stroke that is cancelled leaves no move, and no time on the clock', () => {
  const { state } = after(
    START,
    { type: 'preview', marks: solution },
    { type: 'stroke-cancelled' },
  );
  expect(state.game).toEqual(START.game);
  expect(state.runningSince).toBeUndefined();
});

test('Hint asks the engine once, and makes its marks at the third press', () => {
  const asked = after(START, press('hint')).state;
  const shown = after(asked, answerTo(asked), press('hint')).state;
  expect([shown.request, shown.game?.hinted, shown.game?.history.done]).toEqual([
    undefined,
    true,
    0,
  ]);
  const marks = after(shown, press('hint')).state.game?.history.marks ?? blank;
  expect(marks).not.toEqual(blank);
  expect(edgesMarked(marks, LINE).filter((edge) => solution[edge] !== LINE)).toEqual([]);
});

test('a move withdraws the request for a hint', () => {
  expect(after(START, press('hint'), draw(blank.with(first, LINE))).state.request).toBeUndefined();
});

test('Check counts mistakes, and its rewind is a move that Undo takes back', () => {
  const right = blank.with(first, LINE);
  const wrong = right.with(second, CROSS);
  const checked = after(START, draw(right), draw(wrong), press('check')).state;
  expect([textOf(checked), checked.game?.hinted]).toEqual([
    expect.stringMatching(/1 mark is wrong|One mark is wrong/i),
    false,
  ]);
  const rewound = after(checked, { type: 'offer', offer: 'rewind' }).state;
  expect(rewound.game?.history.marks).toEqual(right);
  expect(after(rewound, press('undo')).state.game?.history.marks).toEqual(wrong);
});

test('marks that a program sets are saved, but start no clock and win nothing', () => {
  const { state, effects } = after(START, { type: 'marks-set', marks: solution });
  expect(effects.map(({ type }) => type)).toEqual(['save']);
  expect([state.game?.started, state.game?.outcome]).toEqual([false, undefined]);
});

test('a hint that fails does not count', () => {
  const { state } = after(START, press('hint'), { type: 'failed', message: 'No hint.' });
  expect([textOf(state), state.game?.hinted]).toEqual(['No hint.', false]);
});

test('after a mistake, the wrong marks alone can be removed', () => {
  const wrong = blank.with(solution.indexOf(0), LINE);
  const asked = after(START, draw(wrong), draw(wrong.with(first, LINE)), press('hint')).state;
  const told = after(asked, answerTo(asked)).state;
  expect(messageOf(told, { zooming: '' }).offers).toEqual(['remove-mistakes', 'rewind']);
  const marksAfter = (offer: Offer) =>
    after(told, { type: 'offer', offer }).state.game?.history.marks;
  expect(marksAfter('remove-mistakes')).toEqual(blank.with(first, LINE));
  expect(marksAfter('rewind')).toEqual(blank);
});

test('a finished puzzle that is cleared says why its clock stands still', () => {
  const { state } = after(START, draw(blank.with(first, LINE)), draw(solution), press('clear'));
  expect(textOf(state)).toMatch(/^You solved this in 0:01, so the clock has stopped/);
  expect(textOf(after(state, draw(blank.with(first, LINE))).state)).toBe(textOf(state));
});

test('an Undo that changes the puzzle says so, and a mark there loses neither puzzle', () => {
  const marked = blank.with(first, LINE);
  const { state } = after(
    START,
    draw(marked),
    { type: 'puzzle', puzzle: { id: 'two', board, verdict: 'unique', solution } },
    draw(marked),
    press('undo'),
    press('undo'),
  );
  expect(textOf(state)).toMatch(/^This is your earlier puzzle.*under Unfinished/);
  expect(textOf(after(state, press('redo')).state)).toContain('the newer puzzle');
  const { game, left } = after(state, draw(marked.with(second, LINE))).state;
  expect([game?.id, left.map(({ id, history }) => [id, history.marks])]).toEqual([
    'one',
    [['two', marked]],
  ]);
});
