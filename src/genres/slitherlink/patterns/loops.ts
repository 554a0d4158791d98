import type { PatternGroup } from './pattern.ts';

const ONLY_TO_ENDS =
  'The dot between the marked ends has no other ways, so a line into it would close the loop too early.';

export const NEARLY_A_LOOP: PatternGroup = {
  technique: 'nearly-a-loop',
  level: 'medium',
  title: 'Nearly a loop',
  text:
    'When the two ends of one strand come close, look at what lies between them. Any line ' +
    'that would force them to meet is a cross.',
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
