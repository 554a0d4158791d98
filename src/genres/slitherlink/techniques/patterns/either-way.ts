import type { PatternGroup } from './pattern.ts';

const REACHES_THREE =
  'Both ways on from the marked dot lead to a corner of the 3. Either way, the 3 takes ' +
  'its side farthest from that dot.';

export const EITHER_WAY: PatternGroup = {
  technique: 'either-way',
  level: 'hard',
  title: 'Either way',
  text:
    'When a loose end has only two ways on, picture both. What follows in both cases is ' +
    'certain. A line arriving at a 3’s corner gives it both far sides.',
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
