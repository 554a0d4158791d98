import type { Level } from '../../core/genre.ts';
import type { Lesson } from '../../core/guide.ts';
import { PATTERN_GROUPS } from './patterns/groups.ts';

function patternLessons(level: Level): Lesson[] {
  return PATTERN_GROUPS.filter((group) => group.level === level).map(({ patterns, ...group }) => ({
    ...group,
    examples: patterns,
  }));
}

export const lessons: readonly Lesson[] = [
  {
    technique: 'clue',
    level: 'easy',
    title: 'Count around a number',
    text:
      'Once a number has its lines, cross its other sides. When it has only just enough sides ' +
      'left, draw them all. This 2 is satisfied: cross out the rest.',
    examples: [
      {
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
    ],
  },
  {
    technique: 'dot',
    level: 'easy',
    title: 'A loose end with one way on',
    text:
      'A dot has no lines or two. A loose end with one way left must take it, and a dot with ' +
      'only one way in is never used. Continue this line.',
    examples: [
      {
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
    ],
  },
  {
    technique: 'early-loop',
    level: 'easy',
    title: 'Never close a loop early',
    text:
      'There is just one loop, so closing it ends the puzzle. If other lines or unmet numbers ' +
      'would be left out, the closing edge is a cross. Find it.',
    examples: [
      {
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
    ],
  },
  ...patternLessons('easy'),
  ...patternLessons('medium'),
  {
    technique: 'linked-by-three',
    level: 'medium',
    title: 'A 3 is a piece of the loop',
    text:
      'However a 3 is drawn, it links all four of its corners. So a strand that reaches one ' +
      'corner must not come back to another, or the loop would close too early. Cross the edge ' +
      'by which this strand would.',
    examples: [
      {
        // prettier-ignore
        picture: [
          '+ + + + +',
          '         ',
          '+ +-+ + +',
          '  |  3   ',
          '+ +*+ + +',
          '         ',
          '+-+ + + +',
        ],
      },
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
    examples: [
      {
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
    ],
  },
  ...patternLessons('hard'),
  {
    technique: 'inside-outside',
    level: 'hard',
    title: 'Inside and outside',
    text:
      'Crossing a line takes you into or out of the loop, and crossing a cross does not. Walk ' +
      'from the outside down through the marks of the second column. You have crossed one line, ' +
      'so what must the bottom edge be?',
    examples: [
      {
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
    ],
  },
  {
    technique: 'bottleneck',
    level: 'hard',
    title: 'Bottlenecks',
    text:
      'The loop is one piece. If it has lines on both sides of a barrier with only two gaps, it ' +
      'must go out through one and come back through the other. Draw both.',
    examples: [
      {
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
    ],
  },
  {
    technique: 'what-if',
    level: 'hard',
    title: 'What if?',
    text:
      'When no pattern helps, suppose a mark and follow the counting. If that breaks a rule, ' +
      'the opposite is true. A hint lets you step through the marks in turn. What if the upper ' +
      '1 had its line on top?',
    examples: [
      {
        // prettier-ignore
        picture: [
          '+ + + + + +',
          '           ',
          '+ + +*+ + +',
          '     1     ',
          '+ +-+ +-+ +',
          '     1     ',
          '+ + + + + +',
          '           ',
          '+ + + + + +',
        ],
      },
    ],
  },
];
