import type { Guide } from '../../core/guide.ts';
import { lessons } from './lessons/lessons.ts';
import { tilings } from './lessons/tilings.ts';
import { tutorial } from './lessons/tutorial.ts';

export const guide: Guide = {
  tutorial,
  // prettier-ignore
  example: [
    '+ +-+-+ +',
    '  |   |  ',
    '+-+ + +-+',
    '|3 1 0 3|',
    '+-+-+ +-+',
    '   3| |  ',
    '+-+-+ +-+',
    '|3     3|',
    '+-+-+-+-+',
  ],
  tiledExample:
    'p1/slitherlink/hexagons-4x4.marks=11b1111111b11b11c11a1111b1a11a11a11a111b1b1b1b111b1b11d11/4a4b23a4a2a25b1a4',
  controls: [
    'Tap or click near an edge to draw a line there, and again to remove it.',
    'Drag from dot to dot to draw a run. A drag that starts on a line erases instead, and ' +
      'dragging back the way you came undoes it.',
    'A cross is your note that no line goes there. Switch tools with the Line/X button, or ' +
      'use the right mouse button. A drag never draws over a cross, but a tap replaces one.',
    'Under More are automatic crosses, a colour for each strand, inside and outside shading, and trial mode.',
    'Switch on “Shade and corner tools” under More to make notes. Shade marks a cell as inside or ' +
      'outside. Corner marks how many of the two edges at a cell’s corner are lines: exactly ' +
      'one, both or neither, at least one, or at most one.',
    'Check tells you how many marks are wrong, and where if you ask. Hint takes three ' +
      'presses: where to look, why, and then the marks.',
  ],
  firstMoves: [
    {
      title: 'Start with the 0s',
      text:
        'Cross all four sides of every 0. Crosses matter as much as lines: each one leaves its ' +
        'neighbours fewer choices.',
      // prettier-ignore
      picture: [
        '+ + + +',
        '       ',
        '+ +x+ +',
        '  x0x  ',
        '+ +x+ +',
        '       ',
        '+ + + +',
      ],
    },
    {
      title: 'Then look for 3s',
      text:
        'A 3 in a corner, beside a 0 or next to another 3 gives you lines at once. The techniques ' +
        'below show each case.',
      // prettier-ignore
      picture: [
        '+-+ + +',
        '|3     ',
        '+ + + +',
        '       ',
        '+ + + +',
        '     3|',
        '+ + +-+',
      ],
    },
    {
      title: 'Follow the loose ends',
      text:
        'A dot has no lines or exactly two. So every loose end must go on, and once a dot has two ' +
        'lines its other edges are crosses.',
      // prettier-ignore
      picture: [
        '+ + + +',
        '  x    ',
        '+-+x+ +',
        '  |    ',
        '+ + + +',
        '       ',
        '+ + + +',
      ],
    },
  ],
  lessons,
  tilings,
  mistakes: [
    {
      title: 'Two 3s do not always share a line',
      text:
        'The loop could circle just those two cells. That is rare, but you need another number or ' +
        'line somewhere else to rule it out.',
      // prettier-ignore
      picture: [
        '+ + + + +',
        '         ',
        '+ +-+-+ +',
        '  |3 3|  ',
        '+ +-+-+ +',
        '         ',
        '+ + + + +',
      ],
    },
    {
      title: 'Two loops',
      text:
        'Every number can be right while the board holds two loops. Before you join two ends, ' +
        'check whether they already belong to the same line.',
      // prettier-ignore
      picture: [
        '+-+-+ + +',
        '|3 3|    ',
        '+-+-+ + +',
        '         ',
        '+ + +-+-+',
        '    |3 3|',
        '+ + +-+-+',
      ],
    },
    {
      title: 'Reading a blank as a 0',
      text: 'A blank cell tells you nothing. The loop may use none of its sides, or up to three.',
    },
  ],
  questions: [
    {
      title: 'Will I ever have to guess?',
      text: 'No. Every puzzle has exactly one solution, and is kept only if the techniques of its level finish it.',
    },
    {
      title: 'Do I have to place crosses?',
      text: 'No. Only the loop is judged. Crosses are notes, though the harder puzzles are much easier with them.',
    },
    {
      title: 'Must the loop visit every dot?',
      text: 'No. Most loops leave some dots unused.',
    },
    {
      title: 'Why do numbers fade?',
      text:
        'A number fades when it has its count of lines, and a 0 once its sides are crossed. That ' +
        'says nothing about whether those lines are right.',
    },
  ],
};
