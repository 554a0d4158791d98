import type { PatternSet } from './pattern.ts';

export const THREE_BESIDE_ZERO: PatternSet = {
  technique: 'three-beside-zero',
  level: 'easy',
  patterns: [
    {
      text: 'A 3 beside a 0 takes its other three sides, and the line turns away from the 0 at both ends.',
      // prettier-ignore
      picture: [
        '+ + + +',
        '       ',
        '+ + + +',
        '   0   ',
        '+=+ +=+',
        '  !3!  ',
        '+ +=+ +',
      ],
    },
  ],
};

export const CLOSED_CORNERS: PatternSet = {
  technique: 'corner',
  level: 'easy',
  patterns: [
    {
      text: 'At a closed corner, the loop uses both sides or neither. This 3 needs both.',
      // prettier-ignore
      picture: [
        '+ + + +',
        '  x    ',
        '+x+=+ +',
        '  !3   ',
        '+ + + +',
        '       ',
        '+ + + +',
      ],
    },
    {
      text: 'At a closed corner, the loop uses both sides or neither. This 1 cannot have both.',
      // prettier-ignore
      picture: [
        '+ + + +',
        '  x    ',
        '+x+*+ +',
        '  *1   ',
        '+ + + +',
        '       ',
        '+ + + +',
      ],
    },
  ],
};

export const ADJACENT_THREES: PatternSet = {
  technique: 'adjacent-threes',
  level: 'easy',
  patterns: [
    {
      text: 'Two 3s side by side each take their far side, and no line runs straight on from between them.',
      // prettier-ignore
      picture: [
        '+ + + + +',
        '    *    ',
        '+ + + + +',
        '  !3 3!  ',
        '+ + + + +',
        '    *    ',
        '+ + + + +',
      ],
    },
    {
      text: 'Two 3s side by side share a line, or else the loop would circle just those two, and leave the rest out.',
      avoidsLoop: true,
      // prettier-ignore
      picture: [
        '+ + + + +',
        '         ',
        '+ + + + +',
        '   3!3   ',
        '+ + + + +',
        '         ',
        '+~+ + + +',
      ],
    },
  ],
};

export const DIAGONAL_THREES: PatternSet = {
  technique: 'diagonal-threes',
  level: 'easy',
  patterns: [
    {
      text: 'Two 3s that touch at a corner each take the two sides farthest from the other.',
      // prettier-ignore
      picture: [
        '+ + + + +',
        '         ',
        '+ +=+ + +',
        '  !3     ',
        '+ + + + +',
        '     3!  ',
        '+ + +=+ +',
        '         ',
        '+ + + + +',
      ],
    },
  ],
};
