import type { Tutorial } from '../../../core/guide.ts';

// prettier-ignore
export const tutorial: Tutorial = {
  picture: [
    '1-.-.-.',
    '      |',
    '.-.-4 2',
    '|   # |',
    '. .-. .',
    '| | | |',
    '.-3 .-.',
  ],
  steps: [
    {
      text: 'One line takes the numbers in order: drag from 1 to 2, along the dots.',
      runs: [[[0, 0], [0, 3], [1, 3]]],
    },
    {
      text: 'The line must fill every cell, so drag on from 2 to 3 the long way round, along the dots.',
      runs: [[[1, 3], [3, 3], [3, 2], [2, 2], [2, 1], [3, 1]]],
    },
    {
      text: 'Now find the way to 4 that leaves no cell empty. The thick bar is a wall, which no line crosses.',
      runs: [[[3, 1], [3, 0], [1, 0], [1, 2]]],
    },
  ],
  ending: 'Solved! One line through every cell, with the numbers in order. That is the whole game.',
};
