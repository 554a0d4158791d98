import type { PatternGroup } from './pattern.ts';

const REACHES_THREE =
  'This line has two ways on, and each leads to a corner of the 3. Either way, the 3 takes its far side.';

export const EITHER_WAY: PatternGroup = {
  technique: 'either-way',
  level: 'hard',
  title: 'Either way',
  text:
    'When a line has only two ways to go, picture both. If each arrives at a corner of the ' +
    'same 3, the 3 takes the side that is farthest away.',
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
