import type { PatternGroup } from './pattern.ts';

export const CORNER_ENTRIES: PatternGroup = {
  technique: 'corner-entry',
  level: 'medium',
  title: 'A line entering a corner',
  text: 'A line that arrives at a corner of a number can use only one side there, which often settles the far sides.',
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
