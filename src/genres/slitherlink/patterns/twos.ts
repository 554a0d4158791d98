import type { PatternSet } from './pattern.ts';

const ONE_AT_DOT =
  'A 2 in a closed corner takes both sides there, or both far sides. Either way it has one line at the marked dot';
const LEAVES = `${ONE_AT_DOT}, which has one way on.`;
const INTO_ONE = `${ONE_AT_DOT}, which goes on along the 1.`;
const INTO_THREE = `${ONE_AT_DOT}, so the 3 can have only one side there.`;
const JOINS = `${ONE_AT_DOT}, and the line that arrives must join it.`;

export const TWO_IN_CORNER: PatternSet = {
  technique: 'two-in-corner',
  level: 'medium',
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
        'If this 2 took its far sides, the 3 would lose both of its sides at the marked dot. So ' +
        'the 2 takes the sides in its closed corner.',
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
        'This 2 takes both sides in its closed corner, or both far sides. Either way the 3 loses ' +
        'one side, and needs these two.',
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
        'second side. So the 2 takes the sides in its closed corner.',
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

export const TWO_BESIDE_THREE: PatternSet = {
  technique: 'two-beside-three',
  level: 'medium',
  patterns: [
    {
      text:
        'With its far side crossed, this 2 winds with the 3 like an S. So the 3 takes its far ' +
        'side, and no line runs straight on from between them.',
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
        'This 2 can take only one more line, and the 3 forces it to be at the marked dot. So the ' +
        '3 takes its outer side there.',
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
        'This 2 can take only one more line, and the 3 forces it to be at the marked dot. So the ' +
        '3 takes its outer side there.',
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
