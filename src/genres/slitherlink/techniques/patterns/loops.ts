import type { PatternGroup } from './pattern.ts';

const ONLY_TO_ENDS =
  'A line through the dot between the marked ends could only join them, and close the ' +
  'loop too early. So both its ways are crosses.';

export const NEARLY_A_LOOP: PatternGroup = {
  technique: 'nearly-a-loop',
  level: 'medium',
  title: 'Nearly a loop',
  text:
    'When the two ends of one strand come close, look at the dot between them. A line that ' +
    'would force them to meet is as bad as one that joins them.',
  patterns: [
    {
      text: ONLY_TO_ENDS,
      // prettier-ignore
      picture: [
        '+ + + +',
        '  x    ',
        '+x+*o +',
        '  * :  ',
        '+ o~+ +',
        '       ',
        '+~+ + +',
      ],
    },
    {
      text: ONLY_TO_ENDS,
      // prettier-ignore
      picture: [
        '+ + + + +',
        '    x    ',
        '+ o*+*o +',
        '  : x :  ',
        '+ + + + +',
        '  :   :  ',
        '+ +~+~+ +',
        '         ',
        '+~+ + + +',
      ],
    },
  ],
};
