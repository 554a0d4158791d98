import type { PatternGroup } from './pattern.ts';

export const THREE_BESIDE_ZERO: PatternGroup = {
  technique: 'three-beside-zero',
  level: 'easy',
  title: 'A 3 beside a 0',
  text: 'The 0 takes away one side of the 3, so it needs the other three.',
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

export const CLOSED_CORNERS: PatternGroup = {
  technique: 'corner',
  level: 'easy',
  title: 'A 3 or a 1 in a corner',
  text:
    'A line passes a closed corner by both of its sides or by neither. The board has four ' +
    'such corners, and crosses make them anywhere.',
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

export const ADJACENT_THREES: PatternGroup = {
  technique: 'adjacent-threes',
  level: 'easy',
  title: 'Two 3s side by side',
  text: 'The line has to wind between them like an S, one way round or the other.',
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

export const DIAGONAL_THREES: PatternGroup = {
  technique: 'diagonal-threes',
  level: 'easy',
  title: 'Two 3s on a diagonal',
  text: 'Neither can do without the dot that they share, so each has just one line there.',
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
