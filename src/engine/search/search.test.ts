import { describe, expect, test } from 'vitest';
import { agrees, allSolutions } from '../../../test/support/brute-force.ts';
import { RANDOM_BOARDS, randomMarks } from '../../../test/support/random-boards.ts';
import { blankBoard, DOTS } from '../../core/board.ts';
import { Budget } from '../../core/budget.ts';
import { writeDiagram } from '../../core/diagram.ts';
import { Random } from '../../core/random.ts';
import { engineFor, ENGINES } from '../../frontends/library/engines.ts';
import { slitherlink } from '../../genres/slitherlink/rules.ts';
import { thread } from '../../genres/thread/rules.ts';
import { searchByClauses } from '../../genres/thread/solving/clauses.ts';
import { generate } from '../making/generate.ts';

const ROUNDS = Number(process.env.THROUGHLINE_ROUNDS ?? 1);

describe('brute force with the rule checker gives the known counts', () => {
  test.each([
    [1, 1],
    [2, 13],
    [3, 213],
    [4, 9349],
  ])('of loops on an empty board of side %i', (side, loops) => {
    expect(allSolutions(blankBoard(slitherlink, { width: side, height: side }))).toHaveLength(
      loops,
    );
  });

  test.each([
    [3, 2],
    [4, 0],
    [5, 104],
  ])('of full paths between opposite corners at side %i', (side, paths) => {
    const board = blankBoard(thread, { width: side, height: side });
    board.clues[0] = 1;
    board.clues[side * side - 1] = 2;
    expect(allSolutions(board)).toHaveLength(paths);
  });
});

// Thread's clauses take over only on boards too large for brute force, so they are tried on their own too.
const SOLVERS = [...ENGINES, { ...engineFor('thread'), search: searchByClauses }];

describe.each(SOLVERS)('$genre.title (%#)', (engine) => {
  const { genre, search } = engine;

  test('the solver agrees with brute force, on bare boards and with marks given', () => {
    const random = new Random(`search ${genre.name}`);
    const mostCells = genre.playsOn === DOTS ? 12 : 20;
    const seen = { none: 0, unique: 0, multiple: 0 };
    for (let round = 0; round < 250 * ROUNDS; round++) {
      const width = random.between(1, 6);
      const height = random.between(
        width === 1 ? 2 : 1,
        Math.min(6, Math.floor(mostCells / width)),
      );
      const board = RANDOM_BOARDS[genre.name]({ width, height }, random);
      const all = allSolutions(board);
      const marks = randomMarks(
        board,
        all.length > 0 && random.chance(0.7) ? random.pick(all) : undefined,
        0.25,
        random,
      );
      for (const given of [undefined, marks]) {
        const expected = given ? all.filter((solution) => agrees(solution, given)) : all;
        const verdict = (['none', 'unique', 'multiple'] as const)[Math.min(expected.length, 2)];
        const outcome = search(board, new Budget(), given);
        const picture = writeDiagram(board, given ?? marks.map(() => 0)).join('\n');
        expect(outcome.verdict, picture).toBe(verdict);
        expect(new Set(outcome.solutions.map(String)).size).toBe(Math.min(expected.length, 2));
        for (const solution of outcome.solutions)
          expect(expected.map(String), picture).toContain(String(solution));
        seen[verdict]++;
      }
    }
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(30);
  });

  test('running out of budget is "unknown", and never "none"', () => {
    const { board } = generate(engine, { width: 9, height: 9, level: 'hard' }, 'budget');
    const verdicts = [1, 10, 100, 1e3, 1e4, 1e8].map(
      (work) => search(board, new Budget(work)).verdict,
    );
    expect([...new Set(verdicts)]).toEqual(['unknown', 'unique']);
  });
});
