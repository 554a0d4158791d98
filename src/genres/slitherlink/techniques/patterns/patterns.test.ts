import { describe, expect, test } from 'vitest';
import { Budget } from '../../../../core/budget.ts';
import { readDiagram } from '../../../../core/diagram.ts';
import { CROSS, edgesMarked, LINE, opposite } from '../../../../core/marks.ts';
import { proofAt, survey } from '../../../../engine/reasoning/hint.ts';
import { logic } from '../logic.ts';
import { slitherlink } from '../../rules.ts';
import { search } from '../../solving/search.ts';
import { patternTechnique } from '../pattern-matcher.ts';
import { PATTERN_GROUPS } from './groups.ts';

const MARGIN = 4;

/** The picture in the middle of an empty board, where the border is no help. */
function withMargin(picture: readonly string[]) {
  const blank = (length: number) => ' '.repeat(length);
  const rows = Array.from({ length: MARGIN }, () => blank(picture[0].length + 2 * MARGIN));
  return [...rows, ...picture.map((row) => blank(MARGIN) + row + blank(MARGIN)), ...rows];
}

/** Whether the exact solver finds that every solution has the marks that the picture concludes. */
function isSound(picture: readonly string[]) {
  const { board, marks, deduced } = readDiagram(slitherlink, withMargin(picture));
  const isPossible = (given: Uint8Array) => search(board, new Budget(), given).verdict !== 'none';
  return (
    isPossible(marks) &&
    deduced.every((mark, edge) => !mark || !isPossible(marks.with(edge, opposite(mark))))
  );
}

/** Every picture that differs from this one in one of some symbols. */
function mutations(
  picture: readonly string[],
  replace: (symbol: string, row: number) => string | undefined,
) {
  return picture.flatMap((row, y) =>
    row.split('').flatMap((symbol, x) => {
      const other = replace(symbol, y);
      return other ? [picture.with(y, row.slice(0, x) + other + row.slice(x + 1))] : [];
    }),
  );
}

function turnsOf(picture: readonly string[]) {
  const transposed = picture[0].split('').map((_, x) => picture.map((row) => row[x]).join(''));
  return [picture, transposed]
    .flatMap((rows) => [rows, rows.toReversed()])
    .flatMap((rows) => [rows, rows.map((row) => row.split('').toReversed().join(''))]);
}

describe.each(PATTERN_GROUPS)('$technique', (group) => {
  describe.each(group.patterns.map((pattern, index) => ({ pattern, index })))(
    'picture $index',
    ({ pattern }) => {
      const { picture } = pattern;

      test('is sound, and would not be with any conclusion reversed', () => {
        expect(isSound(picture)).toBe(true);
        const wrong = mutations(picture, (symbol) => ({ '=': '*', '!': '*', '*': '=' })[symbol]);
        expect(wrong).not.toEqual([]);
        expect(wrong.filter(isSound)).toEqual([]);
      });

      // A picture shows only one of the strands that its two ends stand for, and another may need more.
      test.skipIf(picture.join('').includes('o'))(
        'needs every number and mark that it cites',
        () => {
          expect(
            mutations(picture, (symbol) => (/[0-3x|-]/.test(symbol) ? ' ' : undefined)).filter(
              isSound,
            ),
          ).toEqual([]);
        },
      );

      test('is found in every turn and reflection', () => {
        const technique = patternTechnique([{ ...group, patterns: [pattern] }]);
        for (const rows of turnsOf(withMargin(picture))) {
          const { board, marks, deduced } = readDiagram(slitherlink, rows);
          const steps = survey(proofAt({ board, marks, near: 0, premise: false }, logic), [
            technique,
          ]);
          expect(new Set(steps.flatMap(({ lines }) => lines))).toEqual(
            new Set(edgesMarked(deduced, LINE)),
          );
          expect(new Set(steps.flatMap(({ crosses }) => crosses))).toEqual(
            new Set(edgesMarked(deduced, CROSS)),
          );
        }
      });
    },
  );
});

test('the border counts as a cross', () => {
  const { board, marks, deduced } = readDiagram(slitherlink, [
    '+ + + + +',
    '   1*1   ',
    '+ + + + +',
    '         ',
    '+ + + + +',
  ]);
  const steps = survey(proofAt({ board, marks, near: 0, premise: false }, logic), [
    patternTechnique(PATTERN_GROUPS),
  ]);
  expect(steps).toMatchObject([
    {
      crosses: edgesMarked(deduced, CROSS),
      evidence: { clues: expect.arrayContaining([1, 2]), edges: [] },
    },
  ]);
});
