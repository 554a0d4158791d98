import type { PatternSet } from './pattern.ts';

export const CORNER_ENTRIES: PatternSet = {
  technique: 'corner-entry',
  level: 'medium',
  patterns: [
    {
      text: 'A line arrives at a corner of this 3, so the 3 can use only one side there, and takes both far sides.',
      // prettier-ignore
      picture: [
        '+ + + +',
        '  *    ',
        '+-+ + +',
        '   3!  ',
        '+ +=+ +',
        '       ',
        '+ + + +',
      ],
    },
    {
      text: 'A line arrives at a corner of this 1 and must go on along one of its sides. So both far sides are crosses.',
      // prettier-ignore
      picture: [
        '+ + + +',
        '  x    ',
        '+-+ + +',
        '   1*  ',
        '+ +*+ +',
        '       ',
        '+ + + +',
      ],
    },
  ],
};
