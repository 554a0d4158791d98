import type { PatternSet } from './pattern.ts';

const ONLY_TO_ENDS =
  'The dot between the marked ends has no other ways, so a line into it would close the loop too early.';

export const NEARLY_A_LOOP: PatternSet = {
  technique: 'nearly-a-loop',
  level: 'medium',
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
