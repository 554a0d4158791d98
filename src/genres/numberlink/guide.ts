import type { Guide } from '../../core/guide.ts';
import { lessons } from './lessons/lessons.ts';
import { tutorial } from './lessons/tutorial.ts';

export const guide: Guide = {
  tutorial,
  // prettier-ignore
  example: [
    '.-1 .-2 3',
    '|   |   |',
    '1 2-. 4 .',
    '      | |',
    '4-.-.-. .',
    '        |',
    '5 6-.-. .',
    '|     | |',
    '.-.-5 6 3',
  ],
  tiledExample: 'p1/numberlink/hexagons-4x4.marks=b11c1a1b1b1b1a1e1b1b1b1c1a1/12a3a4b1a52a54a3b',
  controls: [
    'Drag from a number to draw its path. Starting on a number again replaces the path that it had.',
    'Press the tip of a path to continue it, or its middle to cut it there. Drag back along it to shorten it.',
    'Drawing across another path cuts it. It comes back if you retreat before letting go.',
    'To write down what you know before a path gets there, turn on Pencil and crosses under More, or press X. ' +
      'A path that reaches a pencilled piece joins it. The right mouse button makes a cross.',
    'Clear path removes the path that you touched last. Check tells you how many steps are ' +
      'wrong. Hint takes three presses: where to look, why, and then the marks.',
  ],
  firstMoves: [
    {
      title: 'Start in the corners',
      text:
        'An empty corner has only two neighbours, so a path must bend through it. A number in a ' +
        'corner has only two ways to go.',
      // prettier-ignore
      picture: [
        '.-1 . 2',
        '|      ',
        '1 3 . 4',
        '       ',
        '. . 2 .',
        '       ',
        '3 4 . .',
      ],
    },
    {
      title: 'Hug the border',
      text:
        'A pair with both numbers on the border usually runs along it, since a path across the ' +
        'middle would cut other pairs in two.',
      // prettier-ignore
      picture: [
        '1-.-.-.',
        '      |',
        '2 . . 1',
        '       ',
        '. 3 . 2',
        '       ',
        '. . . 3',
      ],
    },
  ],
  lessons,
  tilings: {
    title: 'On hexagons',
    text: 'Under Custom, the cells can be hexagons. A path may then leave a cell through any of its six sides, and the other rules are the same. Two techniques above belong to them: no sharp turns, and the wide way through.',
    basics: [],
    patterns: [],
    titles: {},
    note: 'The same holds on hexagons, where a cell has up to six ways.',
  },
  mistakes: [
    {
      title: 'Taking the shortest way',
      text: 'Joining every pair is not enough. If a cell is left empty, some path must take a longer way round.',
      // prettier-ignore
      picture: [
        '1-.-.-1',
        '       ',
        '. . . .',
        '       ',
        '2-.-.-2',
      ],
    },
    {
      title: 'Walling off a pair',
      text:
        'A path from border to border splits the board. Any pair with a number on each side can ' +
        'no longer be joined.',
      // prettier-ignore
      picture: [
        '. 1 . .',
        '  |    ',
        '2 . . 2',
        '  |    ',
        '. 1 . .',
      ],
    },
  ],
  questions: [
    {
      title: 'May a path run alongside itself?',
      text:
        'Yes, the rules allow it, and such routes are counted when a puzzle is proved to have one ' +
        'solution. That solution just never needs to.',
    },
    {
      title: 'What are the thick lines and the gaps in some boards?',
      text: 'A thick line is a wall, which no path may cross. A gap or a hatched area is a hole: it is not part of the board, and stays empty.',
    },
    {
      title: 'What are bridges and warps?',
      text: 'Custom offers both. At a bridge, one path goes straight over and one straight under, and neither may turn or end there. A warp joins the two ends of a row or a column: drag off the board at its arrow, and your path comes in on the opposite side.',
    },
    {
      title: 'Will I ever have to guess?',
      text: 'No. Every puzzle has exactly one solution, and is kept only if the techniques of its level finish it.',
    },
    {
      title: 'What are the grey pieces and crosses?',
      text:
        'Hints leave them. A grey piece is a bit of path whose number is not known yet, and takes ' +
        'its colour when you draw into it, or from its end to a number. A cross is a place where no path goes.',
    },
    {
      title: 'Does Reveal answer count as a solve?',
      text: 'No. It counts as abandoning the puzzle, even if you undo it.',
    },
  ],
};
