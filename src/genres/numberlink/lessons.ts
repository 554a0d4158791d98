import type { Lesson } from '../../core/guide.ts';

export const lessons: readonly Lesson[] = [
  {
    technique: 'ways',
    level: 'easy',
    title: 'Count a cell’s ways',
    text:
      'An empty cell needs two ways, one in and one out, and a number needs one. When only that ' +
      'many are left, they are all used. Draw the path through the top left corner.',
    examples: [
      {
        // prettier-ignore
        picture: [
          '.=1 . 2',
          '!      ',
          '1 3 . 4',
          '       ',
          '. . 2 .',
          '       ',
          '3 4 . .',
        ],
      },
    ],
  },
  {
    technique: 'different-pairs',
    level: 'easy',
    title: 'Different pairs never meet',
    text:
      'No line can join one number, or its path, to a different number. Each such cross takes a ' +
      'way from two cells. Cross the edge between the 1 and the 2 at the top.',
    examples: [
      {
        // prettier-ignore
        picture: [
          '1*2 3 4',
          '       ',
          '. . . .',
          '       ',
          '. . 3 4',
          '       ',
          '1 . . 2',
        ],
      },
    ],
  },
  {
    technique: 'no-loop',
    level: 'easy',
    title: 'No loops',
    text: 'A path has two ends, so it can never close on itself. Cross the edge that would make a ring.',
    examples: [
      {
        // prettier-ignore
        picture: [
          '.-. . 1',
          '| |    ',
          '.*. . 2',
          '       ',
          '1 2 . .',
        ],
      },
    ],
  },
  {
    technique: 'no-touching',
    level: 'easy',
    title: 'No path touches itself',
    text:
      'The rules let a path run alongside itself, but in the puzzles made here the one solution ' +
      'never does, and the hints tell you so. So no path makes a U-turn, unless around a wall, and ends of one pair ' +
      'that lie side by side are joined. Join them.',
    examples: [
      {
        // prettier-ignore
        picture: [
          '1 2 . 2',
          '|      ',
          '. 3 4 .',
          '!      ',
          '1 . 5 4',
          '       ',
          '3 . . 5',
        ],
      },
    ],
  },
  {
    technique: 'corner',
    level: 'easy',
    title: 'Bends line up',
    text:
      'If no path touches itself, the cell inside a bend belongs to another path, which has to ' +
      'bend the same way. Bends run on diagonally until they reach a number, a wall or a hole. Draw the next ' +
      'bend.',
    examples: [
      {
        // prettier-ignore
        picture: [
          '.-. . . 1',
          '|        ',
          '. .=. . 2',
          '  !      ',
          '1 2 3 . 3',
        ],
      },
    ],
  },
  {
    technique: 'blocked-bend',
    level: 'medium',
    title: 'A bend that cannot be followed',
    text:
      'Unless it has a number, the cell inside a bend has to bend the same way. Where the ' +
      'border or another path stops it, there can be no bend. The cell left of the top 2 cannot ' +
      'bend between that 2 and the 1, so draw its third way.',
    examples: [
      {
        // prettier-ignore
        picture: [
          '1 . .=. 2',
          '         ',
          '3 4 . 1 .',
          '         ',
          '. . . . .',
          '         ',
          '5 . . . 2',
          '         ',
          '. 5 3 . 4',
        ],
      },
    ],
  },
  {
    technique: 'pocket',
    level: 'medium',
    title: 'Leave nothing stranded',
    text:
      'Every group of empty cells needs a pair that can enter it and leave again. Without a ' +
      'line between the two marked cells, no pair could fill the top right.',
    examples: [
      {
        // prettier-ignore
        picture: [
          '1 .=. . .',
          '         ',
          '. 2 1 3 .',
          '         ',
          '. . . . .',
          '         ',
          '4 . 4 3 .',
          '         ',
          '2 . . . .',
        ],
      },
    ],
  },
  {
    technique: 'cut-off',
    level: 'medium',
    title: 'Cut off, and bottlenecks',
    text:
      'Each pair needs a free route. A step that blocks the last one is wrong, and a gap that ' +
      'the only route needs must be used. Cross the step that would keep the 2s apart.',
    examples: [
      {
        // prettier-ignore
        picture: [
          '. . . . 1',
          '        *',
          '. 2 . . .',
          '         ',
          '. 3 . 4 .',
          '         ',
          '. 4 3 . .',
          '         ',
          '1 . . . 2',
        ],
      },
    ],
  },
  {
    technique: 'diagonal',
    level: 'hard',
    title: 'Follow the diagonal',
    text:
      'A bend repeats along its diagonal until it meets a number. If the diagonal reaches the ' +
      'border first, there can be no such bend. A bend to the right and down in the middle of ' +
      'the top row would run into the right border, so draw that cell’s third way.',
    examples: [
      {
        // prettier-ignore
        picture: [
          '1 2=. . 2',
          '         ',
          '. . . . 3',
          '         ',
          '. 4 5 . .',
          '         ',
          '. 5 . 1 .',
          '         ',
          '. . . 4 3',
        ],
      },
    ],
  },
  {
    technique: 'look-ahead',
    level: 'hard',
    title: 'Look one move ahead',
    text:
      'Picture one move, and look at the cells beside it. If one of them has no way left, the ' +
      'move is wrong. If the top row’s second cell bent right and down, the cell to its right ' +
      'could only make a U-turn or meet another number. So draw its third way.',
    examples: [
      {
        // prettier-ignore
        picture: [
          '1=. . 1 2',
          '         ',
          '3 . 4 . .',
          '         ',
          '5 3 . 2 6',
          '         ',
          '. 6 . 4 .',
          '         ',
          '5 . . . .',
        ],
      },
    ],
  },
  {
    technique: 'what-if',
    level: 'hard',
    title: 'What if?',
    text:
      'Suppose a mark, and follow what it forces. If that breaks a rule, the opposite is true. ' +
      'A hint lets you step through the marks in turn. What if no line joined the two marked cells?',
    examples: [
      {
        // prettier-ignore
        picture: [
          '1 .=1 . . .',
          '           ',
          '. . 2 . 3 .',
          '           ',
          '. . 3 . . .',
          '           ',
          '. . 4 . . .',
          '           ',
          '2 . . . . 4',
        ],
      },
    ],
  },
];
