import { BLANK } from '../../../core/board.ts';
import { Budget } from '../../../core/budget.ts';
import { CROSS, LINE, UNKNOWN } from '../../../core/marks.ts';
import type { Hint, Step } from '../../../core/step.ts';
import { counted, eitherOf } from '../../../core/words.ts';
import type { HintRequest } from '../../../engine/engine.ts';
import { proofAt, reasonUntil, stepsBehind, survey } from '../../../engine/reasoning/hint.ts';
import { chainOf, concludeFromChain, outcomeOf } from '../../../engine/reasoning/what-if.ts';
import { bearingOf } from '../../../grid/bearings.ts';
import { NONE } from '../../../grid/graph.ts';
import { WAYS } from '../../shared/techniques/cell-reasons.ts';
import { beginAboutMove, failureOfMove, LOOK_AHEAD } from '../../shared/techniques/look-ahead.ts';
import { lineOf } from '../rules.ts';
import { HeadWalk, LINES_AHEAD } from './head-walk.ts';
import { logic } from './logic.ts';

const DIRECTIONS = [
  'up',
  'up-right',
  'right',
  'down-right',
  'down',
  'down-left',
  'left',
  'up-left',
];

/** What it takes to see a step: nothing, when there is no other way; a glance at one cell; or thought. */
const NOTHING = 0;
const GLANCE = 1;
const THOUGHT = 2;

/** A link of a what-if must be held in the head, and so is worth this many steps that are certain. */
const STEPS_PER_LINK = 3;

/** One more cell for the line. */
interface Advance {
  readonly edge: number;
  readonly effort: number;
  readonly reasons: readonly Pick<Hint, 'text' | 'keys' | 'links'>[];
  readonly steps: readonly Step[];
}

/** A wrong move from the tip. `failure` ends a sentence that begins "A step up fails:". */
interface Refutation {
  readonly step: Step;
  readonly failure: string;
  /** Whether it is onto a number out of turn, which the board would refuse anyway. */
  readonly isRefused: boolean;
}

function openEdges({ proof, tip }: HeadWalk): number[] {
  return proof.graph.edgesAt(tip).filter((edge) => proof.marks[edge] === UNKNOWN);
}

function directionOf({ proof: { graph }, tip }: HeadWalk, edge: number): string {
  const degrees = bearingOf(graph.point(tip), graph.point(graph.otherEnd(edge, tip)));
  return DIRECTIONS[Math.round(degrees / 45) % DIRECTIONS.length];
}

/** Why a move from the tip fails, seen with the shortest look ahead that shows it. */
function refute(walk: HeadWalk, edge: number): Refutation | undefined {
  const { proof, tip } = walk;
  const { length, board } = proof;
  const first = proof.ledger.count;
  for (let linesAhead = 0; linesAhead <= LINES_AHEAD.expert; linesAhead++) {
    const chain = proof.trying({}, () => {
      walk.tryMove(edge, linesAhead);
      return proof.broken ? chainOf(proof, first) : undefined;
    });
    if (!chain) continue;

    const links = chain.filter((link) => !link.obvious);
    const { technique, evidence } = links[links.length - 1];
    const isPlain = links.length === 2 && !WAYS.names.includes(technique);
    const isOneMove = links.slice(1).every(({ lines }) => lines.length === 0);
    const failure = isOneMove ? failureOfMove(chain) : outcomeOf(links);
    if (isOneMove) {
      beginAboutMove(
        proof,
        isPlain ? technique : LOOK_AHEAD,
        `After the dotted move, ${failure}`,
        chain,
      );
      proof.conclude(edge, CROSS);
    } else concludeFromChain(proof, edge, LINE, chain);
    const step = proof.ledger.step(board, first);
    proof.undoTo(length, first);
    const isOntoNumber = board.clues[board.graph.otherEnd(edge, tip)] !== BLANK;
    return {
      step,
      failure,
      isRefused: isOntoNumber && step.technique === 'order' && evidence.clues.length > 0,
    };
  }
  return undefined;
}

function byCounting(walk: HeadWalk): Advance | undefined {
  const { proof, tip } = walk;
  const open = openEdges(walk);
  const offers = survey(proof, [
    { scan: () => open.forEach((edge) => WAYS.react?.(proof, edge)) },
  ]).filter((step) => step.lines.some((edge) => open.includes(edge)));
  const step = offers.find((each) => each.spots.includes(tip)) ?? offers.at(0);
  if (!step) return undefined;
  const edge = open.find((each) => step.lines.includes(each)) ?? NONE;
  return {
    edge,
    reasons: [{ text: step.text, keys: [step] }],
    steps: [step],
    effort: open.length === 1 ? NOTHING : GLANCE,
  };
}

function byRulingOut(walk: HeadWalk): Advance | undefined {
  const moves = openEdges(walk).map((edge) => ({ edge, refutation: refute(walk, edge) }));
  const left = moves.filter(({ refutation }) => !refutation);
  if (left.length !== 1) return undefined;
  const [{ edge }] = left;
  const all = moves.flatMap(({ refutation }) => refutation ?? []);
  const worthSaying = all.filter(({ isRefused }) => !isRefused);
  const said = worthSaying.length > 0 ? worthSaying : all;
  // Moves that fail at a glance, and in the same words, share a sentence. Others would get in each other's way.
  const shares = said.every(
    ({ step, failure }) => !step.chain && step.area.length === 0 && failure === said[0].failure,
  );
  const reasons = (shares ? [said] : said.map((each) => [each])).map((group, index, groups) => {
    const keys = group.map(({ step }) => step);
    const directions = eitherOf(keys.map(({ crosses }) => directionOf(walk, crosses[0])));
    const ending =
      index === groups.length - 1 ? ` So the line goes ${directionOf(walk, edge)} there.` : '';
    return { text: `A step ${directions} fails: ${group[0].failure}${ending}`, keys };
  });
  return {
    edge,
    reasons,
    steps: all.map(({ step }) => step),
    effort: worthSaying.length > 0 ? THOUGHT : GLANCE,
  };
}

/** Reasons anywhere on the board until the tip's way is known. */
function fromWholeBoard(
  walk: HeadWalk,
  request: HintRequest,
  withWhatIfs: boolean,
): Advance | undefined {
  const { board, marks, budget = new Budget() } = request;
  const proof = proofAt(
    { ...request, marks: walk.proof.marks.map((mark, edge) => mark || marks[edge]) },
    logic,
  );
  const open = openEdges(walk);
  const way = (): number | undefined => open.find((edge) => proof.marks[edge] === LINE);
  proof.within(budget, () =>
    reasonUntil(proof, logic, () => way() !== undefined, withWhatIfs ? walk.tip : undefined),
  );
  const edge = way();
  if (edge === undefined || proof.broken || proof.cause[edge] === NONE) return undefined;

  const all = proof.ledger.stepsFrom(board, 0);
  const key = all[proof.cause[edge]];
  const steps = stepsBehind([key], all);
  const links = steps.filter((step) => !step.obvious);
  const text = `Work it out from further off. ${counted(links.length, 'certain step')}, shown as paler marks, send the line ${directionOf(walk, edge)} there.`;
  return {
    edge,
    reasons: [links.length > 1 ? { text, keys: [key], links } : { text: key.text, keys: [key] }],
    steps,
    effort: THOUGHT,
  };
}

function lengthOf({ steps }: Advance): number {
  return steps.reduce(
    (sum, { chain, obvious }) => sum + (chain ? STEPS_PER_LINK * chain.length : Number(!obvious)),
    0,
  );
}

/** The simplest reason for the next cell. Where that would take thought, and `mayThink` is false, there is none. */
function nextAdvance(
  walk: HeadWalk,
  request: HintRequest,
  mayThink: boolean,
  isFirst: boolean,
): Advance | undefined {
  const near = byCounting(walk) ?? (walk.proof.broken ? undefined : byRulingOut(walk));
  if (!mayThink) return near?.effort === THOUGHT ? undefined : near;
  if (!near) return isFirst ? fromWholeBoard(walk, request, true) : undefined;
  const far = near.steps.some(({ chain }) => chain)
    ? fromWholeBoard(walk, request, false)
    : undefined;
  return far && lengthOf(far) <= lengthOf(near) ? far : near;
}

/** Extends the line while each step is forced, as far as the next number. Only one step may need thought, as only one reason is shown. */
export function hint(request: HintRequest): Hint | undefined {
  const { board, marks, budget = new Budget() } = request;
  const walk = new HeadWalk(board);
  const { proof } = walk;
  for (const cell of lineOf(board, marks).slice(1)) walk.advance(cell);

  const advances: Advance[] = [];
  const cells = [walk.tip];
  let hardest: Advance | undefined;
  proof.within(budget, () => {
    // A line that has strayed may already break a rule, if the search could not tell.
    while (
      !proof.broken &&
      proof.wanted[walk.tip] > 0 &&
      (!hardest || board.clues[walk.tip] === BLANK)
    ) {
      const next = nextAdvance(walk, request, hardest?.effort !== THOUGHT, !hardest);
      if (!next) return;
      advances.push(next);
      if (!hardest || next.effort > hardest.effort) hardest = next;
      walk.advance(board.graph.otherEnd(next.edge, walk.tip));
      cells.push(walk.tip);
    }
  });
  if (!hardest || proof.broken) return undefined;

  const shared = {
    steps: advances.flatMap(({ steps }) => steps),
    lines: advances.map(({ edge }) => edge),
    crosses: [],
    ...(hardest.effort === THOUGHT && { beyond: cells.slice(advances.indexOf(hardest)) }),
  };
  const ending = advances.length > 1 ? ' The rest is forced.' : '';
  return hardest.reasons.reduceRight<Hint | undefined>(
    (next, reason) => ({ ...shared, ...reason, text: reason.text + (next ? '' : ending), next }),
    undefined,
  );
}
