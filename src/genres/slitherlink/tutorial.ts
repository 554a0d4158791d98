import type { Tutorial } from '../../core/guide.ts';

// prettier-ignore
export const tutorial: Tutorial = {
  picture: [
    '+ + + +',
    '   0   ',
    '+-+ +-+',
    '|3|3|3|',
    '+ +-+ +',
    '|  2  |',
    '+-+-+-+',
  ],
  steps: [
    {
      text: 'A number says how many sides of its square get a line: tap the three dotted sides of the middle 3.',
      runs: [[[1, 1], [2, 1], [2, 2], [1, 2]]],
    },
    {
      text: 'A line never just stops, and the 0 allows none on its sides, so carry both ends outward.',
      runs: [[[1, 1], [1, 0]], [[1, 2], [1, 3]]],
    },
    {
      text: 'Each outer 3 needs one more line, and lines never branch, so it goes on the outside.',
      runs: [[[1, 0], [2, 0]], [[1, 3], [2, 3]]],
    },
    {
      text: 'Now join the two ends into one loop yourself, by dragging from dot to dot.',
      runs: [[[2, 0], [3, 0], [3, 3], [2, 3]]],
    },
  ],
  ending: 'Solved! One loop, and every number has its count of lines. That is the whole game.',
};
