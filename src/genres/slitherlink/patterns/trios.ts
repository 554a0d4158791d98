import type { PatternSet } from './pattern.ts';

export const TRIOS: PatternSet = {
  technique: 'three-numbers',
  level: 'hard',
  patterns: [
    {
      text:
        'The 3 leaves this 2 at most one side at their corner, so the 2 needs the marked dot, ' +
        'where the line goes on along the 1.',
      // prettier-ignore
      picture: [
        '+ + + + +',
        '         ',
        '+ + + + +',
        '     3   ',
        '+ + + + +',
        '  !2     ',
        '+x@ + + +',
        '   1*    ',
        '+ +*+ + +',
        '         ',
        '+ + + + +',
      ],
    },
    {
      text:
        'Without this side, the 3 would send a line on from the marked dot. Along the 1 it leaves ' +
        'the 2 short, and along the 2 it comes to a dead end.',
      // prettier-ignore
      picture: [
        '+ + + + +',
        '         ',
        '+ + + + +',
        '   1*    ',
        '+x+ @=+ +',
        '   2 3   ',
        '+ + + + +',
        '         ',
        '+ + + + +',
      ],
    },
    {
      text:
        'Without its side between the crosses, this 2 could share a side with neither 1. So it ' +
        'takes that side, and the line goes on along both 1s.',
      // prettier-ignore
      picture: [
        '+ + + + + +',
        '    x x    ',
        '+ + +=+ + +',
        '  *1 2 1*  ',
        '+ +*+ +*+ +',
        '           ',
        '+ + + + + +',
      ],
    },
    {
      text:
        'Without its far side, the 3 would leave this 2 only its side with the 1, and the line ' +
        'could not go on from the marked dot.',
      // prettier-ignore
      picture: [
        '+ + + + + +',
        '      x    ',
        '+ + + @ + +',
        '  !3 2 1   ',
        '+ + + + + +',
        '           ',
        '+ + + + + +',
      ],
    },
  ],
};
