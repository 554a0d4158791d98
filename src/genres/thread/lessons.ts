import type { Lesson } from '../../core/guide.ts';

export const lessons: readonly Lesson[] = [
  {
    technique: 'ways',
    level: 'easy',
    title: 'A cell with two ways left takes both',
    text:
      'Every cell is entered and left, apart from 1 and the last number. Walls, the border and ' +
      'closed cells all take ways away. Draw the line through the top left corner.',
    examples: [
      {
        // prettier-ignore
        picture: [
          '.=. . .',
          '!      ',
          '5 . 4 .',
          '       ',
          '. . 1 3',
          '       ',
          '. 2 . .',
        ],
      },
    ],
  },
  {
    technique: 'order',
    level: 'easy',
    title: 'Never skip a number',
    text:
      'Two stretches can join only if their nearest numbers differ by one, and the line may not ' +
      'reach the last number early. Cross the edge that would skip.',
    examples: [
      {
        // prettier-ignore
        picture: [
          '. . . .',
          '       ',
          '. 2*5 .',
          '       ',
          '3 . . .',
          '       ',
          '. . 4 1',
        ],
      },
    ],
  },
  {
    technique: 'no-loop',
    level: 'easy',
    title: 'No loops',
    text: 'The line never closes on itself. Cross the edge that would make a ring.',
    examples: [
      {
        // prettier-ignore
        picture: [
          '.-3 1 4',
          '| |    ',
          '.*. . .',
          '       ',
          '. . 2 .',
          '       ',
          '. . . .',
        ],
      },
    ],
  },
  {
    technique: 'look-ahead',
    level: 'medium',
    title: 'Look one move ahead',
    text:
      'Picture one move, and look at the cells beside it. If it skips a number, closes a loop ' +
      'or leaves a dead end, it is wrong.',
    examples: [
      {
        text: 'If the line reached the last number from the right, the corner would be a dead end. Cross that step.',
        // prettier-ignore
        picture: [
          '. . . 4',
          '       ',
          '5*. . .',
          '       ',
          '. . . 2',
          '       ',
          '. 3 . 1',
        ],
      },
      {
        text: 'The cell left of the 1 has three ways. Joining the 1 to the 3 would skip a number, so it must use the third.',
        // prettier-ignore
        picture: [
          '. . . .',
          '!      ',
          '. 1 5 .',
          '       ',
          '3 . . 4',
          '       ',
          '. 2 . .',
        ],
      },
    ],
  },
  {
    technique: 'pocket',
    level: 'hard',
    title: 'Leave no pocket',
    text:
      'Any group of empty cells must be filled on the way from some number to the next. Going ' +
      'right from 1 would leave cells that no such stretch can fill. Cross that step.',
    examples: [
      {
        // prettier-ignore
        picture: [
          '1*. . 5',
          '       ',
          '. 4 3 .',
          '       ',
          '. . 2 .',
          '       ',
          '. . . .',
        ],
      },
    ],
  },
  {
    technique: 'cut-off',
    level: 'hard',
    title: 'Keep the next number in reach',
    text: 'Each number needs a free route to the next. Cross the step that would keep 1 from ever reaching 2.',
    examples: [
      {
        // prettier-ignore
        picture: [
          '.-. . .-.',
          '|       |',
          '3 . 4 1*.',
          '      #  ',
          '. . . . 2',
          '         ',
          '. . . . .',
        ],
      },
    ],
  },
  {
    technique: 'parity',
    level: 'hard',
    title: 'Count the crossings',
    text:
      'The line leaves an area as often as it enters, unless it starts or ends there. The four ' +
      'cells at the top left hold no end, and so far the line crosses their border once. Settle ' +
      'their last gap.',
    examples: [
      {
        // prettier-ignore
        picture: [
          '. .#. .',
          '       ',
          '. .-. 1',
          '! #    ',
          '. . . .',
          '       ',
          '2 . . .',
        ],
      },
    ],
  },
  {
    technique: 'what-if',
    level: 'hard',
    title: 'What if?',
    text:
      'Suppose a step, and follow what it forces. If that breaks a rule, the opposite is true. ' +
      'A hint lets you step through the marks in turn. What if no line joined the two marked cells?',
    examples: [
      {
        // prettier-ignore
        picture: [
          '.-. . .',
          '|      ',
          '. .=3 .',
          '  #    ',
          '. 2 1 .',
          '       ',
          '. . . .',
        ],
      },
    ],
  },
];
