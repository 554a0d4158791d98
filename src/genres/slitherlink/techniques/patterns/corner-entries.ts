import type { PatternGroup } from './pattern.ts';

export const CORNER_ENTRIES: PatternGroup = {
  technique: 'corner-entry',
  level: 'medium',
  title: 'A line entering a corner',
  text:
    'A dot takes only two lines. So when one arrives at a square’s corner, the square can ' +
    'have only one side there. Its far sides are the other two.',
  patterns: [
    {
      text:
        'A line arrives at a corner of this 3, so the 3 takes both far sides and one side ' +
        'there. The line’s other way is a cross.',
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
