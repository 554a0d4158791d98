import { together, type Board, type Places } from '../../core/board.ts';
import type { Marks } from '../../core/marks.ts';
import { pathsAmong } from '../../core/paths.ts';
import { conclusionsOf, focusOf, type Hint, type Step } from '../../core/step.ts';
import { counted } from '../../core/words.ts';
import { backgroundOf, linkOverlay, stepOverlay } from '../../drawing/hint-overlay.ts';
import { combine, type Overlay } from '../../drawing/overlays.ts';
import { pointing, type Notice, type Offer, type ShownHint } from './notices.ts';
import { describeMarks, describePlaces } from './speech.ts';
import { nameCell, nameVertex } from '../../core/place-names.ts';

function whereNotice(board: Board, { keys }: Hint): Notice {
  const advice = keys[0].chain
    ? 'Try the marked edge both ways: one of them fails.'
    : 'Look at the marked place.';
  return {
    text: `${advice} Press Hint again to see why.`,
    tone: 'hint',
    ...pointing(board, keys.map(focusOf), 'hint'),
  };
}

/** Every place that a step's text may mention, or that it marks. */
function placesOf(step: Step): Places {
  if (step.chain) return together(step.chain.map(placesOf));
  const { evidence, area, spots, barrier, tried } = step;
  return {
    cells: [...evidence.clues, ...area],
    vertices: spots,
    edges: [...barrier, ...tried, ...conclusionsOf(step)],
  };
}

/** What a step's overlay shows, in words. A strand, an area or a barrier is one thing. */
function describeStep(board: Board, marks: Marks, step: Step): string {
  const { chain, evidence, spots, area, barrier, tried } = step;
  if (chain)
    return `Supposed: ${describeMarks(board, chain[0])}. ${describeStep(board, marks, chain[chain.length - 1])}`;
  const strands = pathsAmong(board.graph, marks, evidence.edges).filter(({ length }) => length > 2);
  return [
    tried.length > 0 &&
      `The dotted move is ${describeMarks(board, { lines: tried, crosses: [] })}.`,
    describePlaces(board, { cells: evidence.clues, vertices: spots }),
    area.length > 0 &&
      `Shaded: ${counted(area.length, 'cell')}, from ${nameCell(board, Math.min(...area))}.`,
    barrier.length > 0 &&
      `The barrier runs over ${counted(barrier.length - step.lines.length, 'cross', 'crosses')} and the two gaps.`,
    ...strands.map(
      (path) =>
        `A strand runs from ${nameVertex(board, path[0])} to ${nameVertex(board, path[path.length - 1])}.`,
    ),
  ]
    .filter(Boolean)
    .join(' ');
}

function describeResult(board: Board, result: Pick<Step, 'lines' | 'crosses'>): string {
  return conclusionsOf(result).length > 0 ? ` That gives ${describeMarks(board, result)}.` : '';
}

function noticeOn(board: Board, marks: Marks, step: Step, text: string, overlay: Overlay): Notice {
  const spoken = describeStep(board, marks, step) + describeResult(board, step);
  return { text, tone: 'hint', places: placesOf(step), spoken, overlay, technique: step.technique };
}

/** A what-if, one link at a time. */
function linkNotices(board: Board, marks: Marks, whatIf: Step, background: Overlay): Notice[] {
  const { chain = [], lines } = whatIf;
  return chain.map((link, index) => {
    const ending =
      index === chain.length - 1
        ? ` So the supposition fails, and the marked edge is a ${lines.length > 0 ? 'line' : 'cross'}.`
        : '';
    const text = `${index + 1} of ${chain.length}. ${link.text}${ending}`;
    return noticeOn(
      board,
      marks,
      link,
      text,
      combine(background, linkOverlay(board, marks, whatIf, index)),
    );
  });
}

/** Each reason of a hint as a whole, and after it each of its parts. */
function reasonNotices(board: Board, marks: Marks, hint: Hint): Notice[] {
  const { text, keys, steps, links = [], next } = hint;
  // Marks that follow from one wrong move must not show while another is being tried.
  const isCertain = (step: Step): boolean =>
    !keys.includes(step) && (links.length > 0 || (!step.chain && step.tried.length === 0));
  const background = backgroundOf(board, marks, hint, steps.filter(isCertain));
  const whole: Notice = {
    text,
    tone: 'hint',
    places: together(keys.map(placesOf)),
    spoken:
      keys.map((key) => describeStep(board, marks, key)).join(' ') + describeResult(board, hint),
    overlay: combine(background, ...keys.map((key) => stepOverlay(board, marks, key))),
    technique: keys[0].technique,
  };
  const parts = links.flatMap((link, index) => {
    const before = backgroundOf(board, marks, hint, links.slice(0, index));
    const overlay = combine(before, stepOverlay(board, marks, link));
    return [
      noticeOn(board, marks, link, `Step ${index + 1} of ${links.length}. ${link.text}`, overlay),
      ...linkNotices(board, marks, link, before),
    ];
  });
  const rest =
    links.length > 0 ? parts : keys.flatMap((key) => linkNotices(board, marks, key, background));
  return [
    { ...whole, offers: rest.length > 0 ? ['step-through'] : next ? ['next-reason'] : [] },
    ...rest,
    ...(next ? reasonNotices(board, marks, next) : []),
  ];
}

/** Puts a hint into words and shapes, for a board with these marks. This runs beside the engine, which keeps the page small. */
export function showHint(board: Board, marks: Marks, hint: Hint): ShownHint {
  const reasons = reasonNotices(board, marks, hint).map((notice, index, { length }) => {
    const offers: Offer[] = [
      index < length - 1 ? 'next-reason' : 'first-reason',
      'previous-reason',
    ];
    return index === 0 ? notice : { ...notice, offers };
  });
  return { lines: hint.lines, crosses: hint.crosses, where: whereNotice(board, hint), reasons };
}
