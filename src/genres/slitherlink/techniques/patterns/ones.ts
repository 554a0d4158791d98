import type { PatternGroup } from './pattern.ts';

const TWO_AS_ONE =
  'This 2 can take only one more line, like the 1. A line between them would turn at the ' +
  'marked dot, and give one of them too many. So it is a cross.';
const TWO_AS_THREE =
  'With a side crossed out, this 2 needs a line through the marked dot, which must use a ' +
  'side of the 1. So the 1’s far sides are crosses, and the 2 takes its unshared side at ' +
  'the dot.';

export const BESIDE_ONE: PatternGroup = {
  technique: 'beside-a-one',
  level: 'medium',
  title: 'A number beside a 1',
  text:
    'Look at the side that a 1 shares with another number. If a cross or the border is ' +
    'straight ahead of it, a line on that side has to turn along one of the two numbers.',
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
        'The 3 needs a line through the marked dot, which must use a side of the 1. So the 1’s ' +
        'far sides are crosses, and the 3 takes its unshared side at the dot.',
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
        'A line arrives at this 2, so it needs a line through the marked dot, which must use a ' +
        'side of the 1. So the 1’s far sides are crosses, and the 2 takes its unshared side at ' +
        'the dot.',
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
      text:
        'If this line turned along the 1, it would use up the 1, and leave the 2 only one side. ' +
        'So that turn is a cross.',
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
        'The 3 needs a line through the marked dot, and any such line uses a side of both 1s. ' +
        'So the far sides of both 1s are crosses.',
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
