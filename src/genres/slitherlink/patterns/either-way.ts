import type { PatternSet } from './pattern.ts';

const REACHES_THREE =
  'This line has two ways on, and each leads to a corner of the 3. Either way, the 3 takes its far side.';

export const EITHER_WAY: PatternSet = {
  technique: 'either-way',
  level: 'hard',
  patterns: [
    {
      text: REACHES_THREE,
      // prettier-ignore
      picture: [
        '+ + + + +',
        '  x      ',
        '+-@ + + +',
        '     3!  ',
        '+x+ + + +',
        '  x      ',
        '+ + + + +',
      ],
    },
    {
      text: REACHES_THREE,
      // prettier-ignore
      picture: [
        '+ + + + +',
        '  |      ',
        '+x@ + + +',
        '     3!  ',
        '+x+ + + +',
        '  x      ',
        '+ + + + +',
      ],
    },
  ],
};
