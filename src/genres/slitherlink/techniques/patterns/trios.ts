import type { PatternGroup } from './pattern.ts';

export const TRIOS: PatternGroup = {
  technique: 'three-numbers',
  level: 'hard',
  title: 'Three numbers together',
  text: 'A 2 between two other numbers passes on what one of them forces to the other.',
  patterns: [
    {
      text:
        'The 3 leaves this 2 at most one side at their corner, so a line passes the marked dot. ' +
        'It takes the 2’s unshared side there, and the 1’s far sides are crosses.',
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
        'At the marked dot, the 3’s unshared side is a line and the 1’s is a cross. Anything ' +
        'else leaves the 2 short, or sends the line into a dead end.',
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
        'takes that side, the line goes on along both 1s, and their far sides are crosses.',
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
        'could not go on from the marked dot. So the 3 takes its far side.',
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
