import { describe, expect, test } from 'vitest';
import { BLANK, CELLS, isPassable, isSolved } from '../../core/board.ts';
import { Budget } from '../../core/budget.ts';
import { writeDiagram } from '../../core/diagram.ts';
import { CROSS, emptyMarks, LINE, mistakes, opposite, UNKNOWN } from '../../core/marks.ts';
import { Random } from '../../core/random.ts';
import { conclusionsOf, type Step } from '../../core/step.ts';
import type { Engine } from '../../engine/engine.ts';
import { survey } from '../../engine/reasoning/hint.ts';
import { toolkitOf, WHAT_IF } from '../../engine/reasoning/logic.ts';
import { writeLinkPath } from '../../formats/text/link.ts';
import { ENGINES } from '../../frontends/library/engines.ts';
import { loadGuide } from '../../genres/registry.ts';
import { TURNS } from '../../grid/turns.ts';
import { knownBefore, makeCoursePuzzle } from './course-puzzle.ts';
import { makeDrill, type Drill } from './drill.ts';
import { answerTo, judge } from './judge.ts';
import { proofOf } from './open-steps.ts';

const ROUNDS = Number(process.env.THROUGHLINE_ROUNDS ?? 1);
/** Simpler steps always make the same marks as these do. */
const SHORT_CUTS = ['slitherlink three-beside-zero', 'numberlink corner', 'numberlink sharp-turn'];

const courses = await Promise.all(
  ENGINES.map(async (engine) => {
    const { lessons } = await loadGuide(engine.genre);
    return { engine, course: lessons.map(({ technique }) => technique) };
  }),
);

/** By the exact solver, from the step's own evidence and no other mark or Slitherlink clue. */
function follows(engine: Engine, { board: whole, marks }: Drill, step: Step) {
  const { clues, edges, premise } = step.evidence;
  const isKept = (cell: number) => whole.genre.playsOn === CELLS || clues.includes(cell);
  const board = { ...whole, clues: whole.clues.map((clue, cell) => (isKept(cell) ? clue : BLANK)) };
  const given = marks.map((mark, edge) => (edges.includes(edge) ? mark : UNKNOWN));
  // A step that cites the premise holds only of the puzzle's own solution, which the caller checks.
  return (
    premise ||
    conclusionsOf(step).every((edge) => {
      const denial = given.with(edge, step.lines.includes(edge) ? CROSS : LINE);
      return engine.search(board, new Budget(), denial).verdict === 'none';
    })
  );
}

describe.each(courses)('$engine.genre.title', ({ engine, course }) => {
  const { genre, logic } = engine;
  const { techniques } = toolkitOf(logic, 'hard');

  test.each(course)(
    'a drill of %s is correct so far, and is answered by that technique',
    (technique) => {
      const random = new Random(technique);
      for (let round = 0; round < 2 * ROUNDS; round++) {
        const request = { technique, course, seed: `test ${round}`, turn: random.pick(TURNS) };
        const drill = makeDrill(engine, request);
        const { board, marks } = drill;
        const picture = writeLinkPath(board, marks);
        const { verdict, solutions } = engine.search(board, new Budget());
        const [solution] = solutions;
        const rightMark = (edge: number) => (solution[edge] === LINE ? LINE : CROSS);
        expect([verdict, mistakes(marks, solution), isSolved(board, marks)], picture).toEqual([
          'unique',
          [],
          false,
        ]);

        const [answer] = answerTo(engine, drill).keys;
        expect([answer.technique, follows(engine, drill, answer)], picture).toEqual([
          technique,
          true,
        ]);
        expect(conclusionsOf(answer).length).toBeGreaterThan(0);

        const open = survey(proofOf(engine, drill), techniques);
        const known = knownBefore(logic, request);
        if (!SHORT_CUTS.includes(`${genre.name} ${technique}`))
          expect(
            open.filter((step) => known.has(step.technique)),
            picture,
          ).toEqual([]);

        const given = new Set(
          [answer, ...open.filter((step) => step.technique === technique)].flatMap(conclusionsOf),
        );
        const others = [...marks.keys()].filter(
          (edge) => marks[edge] === UNKNOWN && isPassable(board, edge) && !given.has(edge),
        );
        for (const edge of [...given, ...random.shuffled(others).slice(0, 6)]) {
          const right = judge(engine, drill, [{ edge, mark: rightMark(edge) }]);
          expect(given.has(edge) ? ['found'] : ['found', 'other'], picture).toContain(right.kind);
          if (right.kind === 'found') {
            const step = right.reason?.keys[0] as Step;
            expect([step.technique, follows(engine, drill, step)], picture).toEqual([
              technique,
              true,
            ]);
            expect(rightMark(edge) === LINE ? step.lines : step.crosses).toContain(edge);
          }
          const wrong = judge(engine, drill, [{ edge, mark: opposite(rightMark(edge)) }]);
          expect(wrong.kind).toBe('wrong');
          expect(
            wrong.reason?.steps.flatMap(
              (step) => step[rightMark(edge) === LINE ? 'lines' : 'crosses'],
            ),
            picture,
          ).toContain(edge);
        }
      }
    },
  );

  test('a mark that is right for another reason is told apart, and a wrong one outweighs a find', () => {
    const drill = makeDrill(engine, { technique: course[0], course, seed: 'kinds', turn: 0 });
    const made = [...drill.marks.keys()]
      .filter((edge) => drill.marks[edge] === UNKNOWN && isPassable(drill.board, edge))
      .map((edge) => ({ edge, mark: drill.solution[edge] === LINE ? LINE : CROSS }));
    const [found, other] = ['found', 'other'].map((kind) =>
      made.filter((each) => judge(engine, drill, [each]).kind === kind),
    );
    expect(other.length).toBeGreaterThan(found.length);
    expect(judge(engine, drill, [other[0], found[0]])).toMatchObject({
      ...found[0],
      kind: 'found',
    });
    const wrong = { ...other[0], mark: opposite(other[0].mark) };
    expect(judge(engine, drill, [found[0], wrong])).toMatchObject({ ...wrong, kind: 'wrong' });
  });

  test('one seed gives one position, in eight orientations', () => {
    const drills = TURNS.map((turn) =>
      makeDrill(engine, { technique: course[1], course, seed: 'turns', turn }),
    );
    expect(new Set(drills.map(({ board, marks }) => String(writeDiagram(board, marks)))).size).toBe(
      8,
    );
    expect(new Set(drills.map(({ marks }) => String(marks.toSorted()))).size).toBe(1);
    expect(drills.filter(({ board, solution }) => !isSolved(board, solution))).toEqual([]);
  });

  test.each(course.filter((name) => name !== WHAT_IF))(
    'the puzzle for %s needs it, and nothing that is taught later',
    (technique) => {
      for (let round = 0; round < ROUNDS; round++) {
        const request = { technique, course, seed: `test ${round}` };
        const solved = makeCoursePuzzle(engine, request);
        expect(engine.search(solved.board, new Budget()).verdict).toBe('unique');
        // Step by step and by name, which is not how the puzzle was made.
        const finishesWith = (names: Set<string>) => {
          const marks = emptyMarks(solved.board.graph);
          for (;;) {
            const proof = proofOf(engine, { ...solved, marks });
            const steps = survey(proof, techniques).filter((step) => names.has(step.technique));
            if (steps.length === 0) return isSolved(solved.board, marks);
            for (const { lines, crosses } of steps) {
              for (const edge of lines) marks[edge] = LINE;
              for (const edge of crosses) marks[edge] = CROSS;
            }
          }
        };
        const known = knownBefore(logic, request);
        expect(finishesWith(new Set([...known, technique]))).toBe(true);
        expect(finishesWith(known)).toBe(SHORT_CUTS.includes(`${genre.name} ${technique}`));
      }
    },
  );
});
