import type { PatternGroup } from './pattern.ts';

const ONE_AT_DOT =
  'Whichever two sides this 2 takes, its closed corner leaves it one line at the marked ' + 'dot';
const LEAVES = `${ONE_AT_DOT}. That line takes the only way on.`;
const INTO_ONE = `${ONE_AT_DOT}. That goes on along the 1, whose far sides are crosses.`;
const INTO_THREE = `${ONE_AT_DOT}. So the 3 has only one side there, and takes both far sides.`;
const JOINS = `${ONE_AT_DOT}. The line that arrives joins it, so the other way is a cross.`;

export const TWO_IN_CORNER: PatternGroup = {
  technique: 'two-in-corner',
  level: 'medium',
  title: 'A 2 in a corner',
  text:
    'A 2 with a closed corner takes both sides at that corner, or both far sides. Picture ' +
    'the two cases: they often agree, or one of them fails at once.',
  patterns: [
    {
      text: LEAVES,
      // prettier-ignore
      picture: [
        '+ + + +',
        '  x x  ',
        '+x+ @=+',
        '   2   ',
        '+ + + +',
        '       ',
        '+ + + +',
      ],
    },
    {
      text: LEAVES,
      // prettier-ignore
      picture: [
        '+ + + +',
        '  x !  ',
        '+x+ @x+',
        '   2   ',
        '+ + + +',
        '       ',
        '+ + + +',
      ],
    },
    {
      text: JOINS,
      // prettier-ignore
      picture: [
        '+ + + +',
        '  x |  ',
        '+x+ @*+',
        '   2   ',
        '+ + + +',
        '       ',
        '+ + + +',
      ],
    },
    {
      text: JOINS,
      // prettier-ignore
      picture: [
        '+ + + +',
        '  x *  ',
        '+x+ @-+',
        '   2   ',
        '+ + + +',
        '       ',
        '+ + + +',
      ],
    },
    {
      text:
        'If this 2 took its far sides, the 3 would lose both sides at the marked dot. So they ' +
        'are crosses, and the 2 takes the sides in its closed corner.',
      // prettier-ignore
      picture: [
        '+ + + + +',
        '  x      ',
        '+x+=+ + +',
        '  !2*    ',
        '+ +*@ + +',
        '     3   ',
        '+ + + + +',
        '         ',
        '+ + + + +',
      ],
    },
    {
      text:
        'This 2 takes both sides in its closed corner, or both far sides. Either way the 3 ' +
        'loses a side, and needs its far side and the one in line with the closed corner.',
      // prettier-ignore
      picture: [
        '+ + + + +',
        '  x      ',
        '+x+ +=+ +',
        '   2 3!  ',
        '+ + + + +',
        '         ',
        '+ + + + +',
      ],
    },
    {
      text:
        'If this 2 took its far sides, the line would turn at the marked dot, and give the 1 a ' +
        'second side. So they are crosses, and the 2 takes the other two.',
      // prettier-ignore
      picture: [
        '+ + + + +',
        '  x x    ',
        '+x+=@ + +',
        '  !2*1   ',
        '+ +*+ + +',
        '         ',
        '+ + + + +',
      ],
    },
    {
      text: INTO_ONE,
      // prettier-ignore
      picture: [
        '+ + + + +',
        '         ',
        '+ + +*+ +',
        '  x  1*  ',
        '+x+ @ + +',
        '   2     ',
        '+ + + + +',
        '         ',
        '+ + + + +',
      ],
    },
    {
      text: INTO_THREE,
      // prettier-ignore
      picture: [
        '+ + + + +',
        '         ',
        '+ + +=+ +',
        '  x  3!  ',
        '+x+ @ + +',
        '   2     ',
        '+ + + + +',
        '         ',
        '+ + + + +',
      ],
    },
  ],
};

export const TWO_BESIDE_THREE: PatternGroup = {
  technique: 'two-beside-three',
  level: 'medium',
  title: 'A 2 beside a 3',
  text:
    'A 2 with one side crossed out can spare only one more, so it acts like a 3. A 2 with ' +
    'one line can take only one more, so it acts like a 1.',
  patterns: [
    {
      text:
        'This 2 acts like a second 3, as its far side is crossed out. So the 3 takes its far ' +
        'side, and the edges straight on from their shared side are crosses.',
      // prettier-ignore
      picture: [
        '+ + + + +',
        '    *    ',
        '+ + + + +',
        '  x2 3!  ',
        '+ + + + +',
        '    *    ',
        '+ + + + +',
      ],
    },
    {
      text:
        'The 3 needs a line through the marked dot, which gives this 2 its last line. So the 3 ' +
        'takes its unshared side at the dot, and the 2’s side away from it is a cross.',
      // prettier-ignore
      picture: [
        '+ + + + +',
        '    x    ',
        '+ +=@ + +',
        '   3 2|  ',
        '+ + +*+ +',
        '         ',
        '+ + + + +',
      ],
    },
    {
      text:
        'The 3 needs a line through the marked dot, which gives this 2 its last line. So the 3 ' +
        'takes its unshared side at the dot, and the 2’s side away from it is a cross.',
      // prettier-ignore
      picture: [
        '+ + + + +',
        '    x    ',
        '+ +=@ + +',
        '   3 2*  ',
        '+ + +-+ +',
        '         ',
        '+ + + + +',
      ],
    },
  ],
};
