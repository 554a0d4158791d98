import type { Lesson } from '../../core/guide.ts';

export const lessons: readonly Lesson[] = [
  {
    technique: 'clue',
    level: 'easy',
    title: 'Count around a number',
    text:
      'Once a number has its lines, cross its other sides. When it has only just enough sides ' +
      'left, draw them all. This 2 is satisfied: cross out the rest.',
    // prettier-ignore
    picture: [
      '+ + + +',
      '       ',
      '+ +-+ +',
      '  |2*  ',
      '+ +*+ +',
      '       ',
      '+ + + +',
    ],
  },
  {
    technique: 'dot',
    level: 'easy',
    title: 'A loose end with one way on',
    text:
      'A dot has no lines or two. A loose end with one way left must take it, and a dot with ' +
      'only one way in is never used. Continue this line.',
    // prettier-ignore
    picture: [
      '+ + + +',
      '  x    ',
      '+-+x+ +',
      '  !    ',
      '+ + + +',
      '       ',
      '+ + + +',
    ],
  },
  {
    technique: 'early-loop',
    level: 'easy',
    title: 'Never close a loop early',
    text:
      'There is just one loop, so closing it ends the puzzle. If other lines or unmet numbers ' +
      'would be left out, the closing edge is a cross. Find it.',
    // prettier-ignore
    picture: [
      '+ + + + +',
      '         ',
      '+ +-+ + +',
      '  | *   |',
      '+ +-+ + +',
      '         ',
      '+ + + + +',
    ],
  },
  {
    technique: 'three-beside-zero',
    level: 'easy',
    title: 'A 3 beside a 0',
    text:
      'The 0 takes away one side of the 3, so it needs the other three. The line then has to ' +
      'turn away from the 0 at both ends. Draw all five lines.',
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
  {
    technique: 'corner',
    level: 'easy',
    title: 'A 3 or a 1 in a corner',
    text:
      'A line passes a corner by both of its sides or by neither. A 3 needs both, and a 1 can ' +
      'have neither. Crosses make such corners anywhere. Mark both corners here.',
    // prettier-ignore
    picture: [
      '+=+ + +',
      '!3     ',
      '+ + + +',
      '       ',
      '+ + + +',
      '     1*',
      '+ + +*+',
    ],
  },
  {
    technique: 'adjacent-threes',
    level: 'easy',
    title: 'Two 3s side by side',
    text:
      'Each takes its far side, and nothing runs straight on from between them. They share a ' +
      'line too, as long as another number, like the 1 here, needs the loop elsewhere. Make all ' +
      'five marks.',
    // prettier-ignore
    picture: [
      '+ + + + +',
      ' 1  *    ',
      '+ + + + +',
      '  !3!3!  ',
      '+ + + + +',
      '    *    ',
      '+ + + + +',
    ],
  },
  {
    technique: 'diagonal-threes',
    level: 'easy',
    title: 'Two 3s on a diagonal',
    text:
      'Both cannot use two sides at the dot they share, nor can either do without it. So each ' +
      'takes the two sides farthest from the other. Draw those four lines.',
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
  {
    technique: 'corner-entry',
    level: 'medium',
    title: 'A line entering a corner',
    text:
      'A line that reaches a corner of a 3 must turn in there, so the 3 takes its two far sides ' +
      'and the dot’s last edge is a cross. If a line must enter a 1, its two far sides are ' +
      'crosses. Make the three marks.',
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
    technique: 'corner-pairs',
    level: 'medium',
    title: 'Corner pairs',
    text:
      'Sometimes you know that one of two edges at a dot is a line, but not which. That passes ' +
      'along a diagonal: one line into a 2 at one corner means one line out at the opposite ' +
      'corner. Find where it comes out.',
    // prettier-ignore
    picture: [
      '+ + + + +',
      '  x      ',
      '+-+ + + +',
      '   2     ',
      '+ + + + +',
      '     2   ',
      '+ + + +x+',
      '      !  ',
      '+ + + + +',
    ],
  },
  {
    technique: 'what-if',
    level: 'medium',
    title: 'What if?',
    text:
      'Suppose a mark, and follow the counting. If it ends in a broken rule, the opposite is ' +
      'true. A hint letters the marks in turn, from A. What if a line ran between these 1s?',
    // prettier-ignore
    picture: [
      '+ + + + +',
      '         ',
      '+ + + + +',
      '         ',
      '+ + + + +',
      '   1*1   ',
      '+ + + + +',
    ],
  },
  {
    technique: 'inside-outside',
    level: 'hard',
    title: 'Inside and outside',
    text:
      'Crossing a line takes you into or out of the loop, and crossing a cross does not. Walk ' +
      'from the outside down through the marks of the second column. You have crossed one line, ' +
      'so what must the bottom edge be?',
    // prettier-ignore
    picture: [
      '+ +x+ + +',
      '         ',
      '+ +-+ + +',
      '         ',
      '+ +x+ + +',
      '         ',
      '+ +=+ + +',
    ],
  },
  {
    technique: 'bottleneck',
    level: 'hard',
    title: 'Bottlenecks',
    text:
      'The loop is one piece. If it has lines on both sides of a barrier with only two gaps, it ' +
      'must go out through one and come back through the other. Draw both.',
    // prettier-ignore
    picture: [
      '+ + +=+ +',
      '         ',
      '+ + +x+ +',
      '|       |',
      '+ + +x+ +',
      '         ',
      '+ + +=+ +',
    ],
  },
];
