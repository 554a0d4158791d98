import type { Tutorial } from '../../../core/guide.ts';

// prettier-ignore
export const tutorial: Tutorial = {
  picture: [
    '1-.-.-.',
    '      |',
    '2-.-. 1',
    '    |  ',
    '.-3 .-2',
    '|      ',
    '.-.-.-3',
  ],
  steps: [
    {
      text: 'Equal numbers are joined by a path: drag from one 1 to the other, along the dots.',
      runs: [[[0, 0], [0, 3], [1, 3]]],
    },
    {
      text: 'Paths never cross or share a cell, so join the 2s beside the first path.',
      runs: [[[1, 0], [1, 2], [2, 2], [2, 3]]],
    },
    {
      text: 'Every cell must be filled, so find the way between the 3s that leaves none empty.',
      runs: [[[2, 1], [2, 0], [3, 0], [3, 3]]],
    },
  ],
  ending: 'Solved! Every pair is joined, and every cell is filled. That is the whole game.',
};
