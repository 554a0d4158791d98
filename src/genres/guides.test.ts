import { describe, expect, test } from 'vitest';
import { agrees, allSolutions } from '../../test/support/brute-force.ts';
import { isSolved } from '../core/board.ts';
import { Budget } from '../core/budget.ts';
import { readDiagram } from '../core/diagram.ts';
import { CROSS, edgesMarked, LINE } from '../core/marks.ts';
import { conclusionsOf } from '../core/step.ts';
import { readExample } from '../core/tiled-picture.ts';
import { crossOut, proofAt, survey } from '../engine/reasoning/hint.ts';
import { levelOfTechnique, toolkitOf, WHAT_IF } from '../engine/reasoning/logic.ts';
import { refutationLength } from '../engine/reasoning/what-if.ts';
import { engineFor } from '../frontends/library/engines.ts';
import { PRESENTATIONS } from '../frontends/library/presentations.ts';
import { loadGuide } from './registry.ts';

const guides = await Promise.all(
  PRESENTATIONS.map(async (presentation) => ({
    presentation,
    guide: await loadGuide(presentation.genre),
  })),
);

describe.each(guides)(
  'the guide to $presentation.genre.title',
  ({ presentation: { genre, emblem }, guide }) => {
    const engine = engineFor(genre.name);

    test('shows solved boards, and its example has no other solution', () => {
      for (const { board, marks } of [emblem, guide.example].map((rows) =>
        readDiagram(genre, rows),
      )) {
        expect(genre.faultInClues(board)).toBeUndefined();
        expect(isSolved(board, marks)).toBe(true);
      }
      expect(engine.search(readDiagram(genre, guide.example).board, new Budget()).verdict).toBe(
        'unique',
      );
    });

    test('has one lesson for each technique, at the lowest level that uses it', () => {
      const names = new Set([
        ...toolkitOf(engine.logic, 'expert').techniques.flatMap((each) => each.names),
        WHAT_IF,
      ]);
      expect(
        guide.lessons.map(({ technique, level }) => `${technique} ${level}`).toSorted(),
      ).toEqual(
        [...names].map((name) => `${name} ${levelOfTechnique(engine.logic, name)}`).toSorted(),
      );
      expect(levelOfTechnique(engine.logic, WHAT_IF)).toBe('hard');
    });

    test.each(
      guide.lessons.flatMap((lesson) =>
        lesson.examples.map((example) => ({ ...example, ...lesson })),
      ),
    )(
      '$title: the marks asked for are forced, by that technique at that level',
      ({ picture, technique, level }) => {
        const { board, marks, deduced } = readExample(genre, picture);
        const asked = [...edgesMarked(deduced, LINE), ...edgesMarked(deduced, CROSS)];
        const all = allSolutions(board, marks);
        const neat = all.filter((solution) => engine.meetsPremise?.(board, solution));
        const solutions = neat.length > 0 ? neat : all;
        expect(solutions.length).toBeGreaterThan(0);
        expect(solutions.filter((solution) => !agrees(solution, deduced))).toHaveLength(0);

        const proof = proofAt({ board, marks, near: 0, premise: neat.length > 0 }, engine.logic);
        const { techniques, whatIfs } = toolkitOf(engine.logic, level);
        if (technique === WHAT_IF) {
          crossOut(proof, engine.logic);
          expect(asked).toHaveLength(1);
          expect(
            refutationLength(proof, asked[0], LINE + CROSS - deduced[asked[0]], whatIfs[0]),
          ).toBeLessThan(Infinity);
        } else {
          const found = survey(proof, techniques)
            .filter((step) => step.technique === technique)
            .flatMap(conclusionsOf);
          expect(asked).not.toEqual([]);
          expect(found).toEqual(expect.arrayContaining(asked));
        }
      },
    );
  },
);
