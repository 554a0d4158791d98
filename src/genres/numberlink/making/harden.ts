import { cellCount, isFlat, walledGraph } from '../../../core/board.ts';
import type { Budget } from '../../../core/budget.ts';
import { LEVELS, type Level } from '../../../core/genre.ts';
import type { Random } from '../../../core/random.ts';
import type { Aim, Candidates, Solved } from '../../../engine/engine.ts';
import { toolkitOf, type Toolkit } from '../../../engine/reasoning/logic.ts';
import { Proof } from '../../../engine/reasoning/proof.ts';
import { reason } from '../../../engine/reasoning/reasoner.ts';
import { logic } from '../techniques/logic.ts';
import type { Ground } from './connectors.ts';
import { hasDetour, isUnique, puzzleOf, type Paths } from './paths-to-puzzle.ts';
import { Weave } from './weave.ts';

const STEPS_PER_CELL = 12;
const STIRRING_MOVES_PER_PATH = 6;
const MENDING_MOVES_PER_CELL = 30;
/** What a step costs, apart from its reasoning. */
const WORK_PER_CELL = 8;
const ODDS_OF_EASIER = 0.85;
/** The boards of one run are much alike, so it offers only a few. */
const MOST_OFFERED = 12;

/** Toolkits that grow by degrees, up to that of the level below. Where one finishes every board, a weaker one still tells them apart. */
function stagesBelow(level: Level): Toolkit[] {
  const toolkits = LEVELS.slice(0, LEVELS.indexOf(level)).map((each) => toolkitOf(logic, each));
  const withoutWhatIfs = (toolkit: Toolkit): Toolkit[] =>
    toolkit.whatIfs.length > 0 ? [{ ...toolkit, whatIfs: [] }] : [];
  const counting = { techniques: logic.routine, whatIfs: [] };
  return toolkits.length > 0
    ? [counting, ...toolkits.flatMap((each) => [...withoutWhatIfs(each), each])]
    : [];
}

export interface Hardening {
  readonly level: Level;
  readonly random: Random;
  readonly budget: Budget;
  readonly needsDetour: boolean;
  readonly aim?: Aim | undefined;
}

/** Anneals a unique puzzle's paths on how many lines the levels below leave undrawn, and offers each board that is of the level. */
export function* harden(
  { blank, falseTrail }: Ground,
  start: Paths,
  { level, random, budget, needsDetour, aim }: Hardening,
): Candidates {
  const graph = walledGraph(blank);
  const cells = cellCount(blank);
  const proof = new Proof(blank, logic);
  [proof.premise, proof.explaining] = [true, false];
  const stages = [...stagesBelow(level), ...(aim ? [aim.tooFew] : [])];
  const enough = aim?.enough ?? toolkitOf(logic, level);
  const finishes = ({ solution }: Solved, toolkit: Toolkit): boolean =>
    reason(proof, toolkit, solution, budget);

  let [current, hardness, offered] = [start, -Infinity, 0];
  let lastClues = '';
  for (
    let step = 0;
    step < STEPS_PER_CELL * cells && offered < MOST_OFFERED && !budget.exhausted;
    step++
  ) {
    budget.spend(WORK_PER_CELL * cells);
    const weave = new Weave(graph, current, random, { falseTrail });
    if (step > 0) weave.stir(STIRRING_MOVES_PER_PATH * current.length);
    if (!weave.mend(MENDING_MOVES_PER_CELL * cells)) continue;
    const solved = puzzleOf(blank, weave.paths);
    if (lastClues === String(solved.board.clues)) continue;
    proof.restart(solved.board);
    let found = 0;
    const isTooEasy = stages.some((toolkit, stage) => {
      // The stages before may have used the very technique that this one lacks.
      if (toolkit === aim?.tooFew) proof.restart(solved.board);
      if (finishes(solved, toolkit)) return true;
      found += (stage + 1) * (cells - current.length - proof.fragments.joins);
      return false;
    });
    if (found < hardness - random.tolerance(ODDS_OF_EASIER)) continue;
    if (!isTooEasy && !finishes(solved, enough)) continue;
    // Clause learning is dearer than a sweep, so it is kept for the boards that may be offered.
    if (step > 0 && (isFlat(blank) || !isTooEasy) && !isUnique(solved.board)) continue;
    [current, hardness, lastClues] = [weave.paths, found, String(solved.board.clues)];
    if (isTooEasy || (needsDetour && !hasDetour(solved.board, current))) continue;
    offered++;
    yield solved;
  }
}
