import type { PatternSet } from './pattern.ts';

const TWO_AS_ONE =
  'This 2 can take only one more line, like the 1. A line between them would have to turn at the marked dot, and give one of them too many.';
const TWO_AS_THREE =
  'With a side crossed, this 2 needs the marked dot, and the line goes on from there along the 1. So the 2 takes its outer side there, and the 1’s far sides are crosses.';

export const BESIDE_ONE: PatternSet = {
  technique: 'beside-a-one',
  level: 'medium',
  patterns: [
    {
      text:
        'A line between these 1s would have to turn at the marked dot, and give one of them a ' +
        'second line. So it is a cross.',
      // prettier-ignore
      picture: [
        '+ + + + +',
        '    x    ',
        '+ + @ + +',
        '   1*1   ',
        '+ + + + +',
        '         ',
        '+ + + + +',
      ],
    },
    {
      text:
        'The line passes the marked dot, since the 3 needs it, and goes on along the 1. So the 3 ' +
        'takes its outer side there, and the 1’s far sides are crosses.',
      // prettier-ignore
      picture: [
        '+ + + + +',
        '    x    ',
        '+ +=@ + +',
        '   3 1*  ',
        '+ + +*+ +',
        '         ',
        '+ + + + +',
      ],
    },
    {
      text: TWO_AS_ONE,
      // prettier-ignore
      picture: [
        '+ + + + +',
        '    x    ',
        '+ + @ + +',
        '   1*2|  ',
        '+ + + + +',
        '         ',
        '+ + + + +',
      ],
    },
    {
      text: TWO_AS_ONE,
      // prettier-ignore
      picture: [
        '+ + + + +',
        '    x    ',
        '+ + @ + +',
        '   1*2   ',
        '+ + +-+ +',
        '         ',
        '+ + + + +',
      ],
    },
    {
      text: TWO_AS_THREE,
      // prettier-ignore
      picture: [
        '+ + + + +',
        '    x    ',
        '+ +=@ + +',
        '  x2 1*  ',
        '+ + +*+ +',
        '         ',
        '+ + + + +',
      ],
    },
    {
      text: TWO_AS_THREE,
      // prettier-ignore
      picture: [
        '+ + + + +',
        '    x    ',
        '+ +=@ + +',
        '   2 1*  ',
        '+ +x+*+ +',
        '         ',
        '+ + + + +',
      ],
    },
    {
      text:
        'A line arrives at one corner of this 2, so it needs the opposite corner, where the line ' +
        'goes on along the 1. So the 2 takes its outer side there, and the 1’s far sides are ' +
        'crosses.',
      // prettier-ignore
      picture: [
        '+ + + + +',
        '    x    ',
        '+ +=@ + +',
        '   2 1*  ',
        '+-+ +*+ +',
        '         ',
        '+ + + + +',
      ],
    },
    {
      text: 'If this line turned along the 1, it would use up the 1, and leave the 2 only one side. So it does not.',
      // prettier-ignore
      picture: [
        '+ + + +',
        '       ',
        '+ + + +',
        '   1*  ',
        '+x+ @-+',
        '   2   ',
        '+ + + +',
        '       ',
        '+ + + +',
      ],
    },
    {
      text:
        'A line between these two would have to turn along the 2 at both ends, as the 1 can take ' +
        'no more. So it is a cross, and the 2 needs its far side.',
      // prettier-ignore
      picture: [
        '+ + + + +',
        '    x    ',
        '+ + + + +',
        '   1*2!  ',
        '+ + + + +',
        '    x    ',
        '+ + + + +',
      ],
    },
    {
      text:
        'The 3 has at least one side at the marked dot, and the line can go on only along one of ' +
        'the 1s. So both 1s have their line at that dot.',
      // prettier-ignore
      picture: [
        '+ + + + +',
        '         ',
        '+ + +*+ +',
        '     1*  ',
        '+ + @ + +',
        '  *1 3   ',
        '+ +*+ + +',
        '         ',
        '+ + + + +',
      ],
    },
  ],
};
