import type { Tutorial } from '../../../core/guide.ts';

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
      text: 'The aim is one loop. A number says how many sides of its square get a line: tap the dotted sides of the middle 3.',
      runs: [[[1, 1], [2, 1], [2, 2], [1, 2]]],
    },
    {
      text: 'A line never just stops, and it cannot run along the 0. So carry both ends outward: tap the two dotted lines.',
      runs: [[[1, 1], [1, 0]], [[1, 2], [1, 3]]],
    },
    {
      text: 'Each outer 3 needs one more line. Lines never branch, so it goes on the outside: tap both.',
      runs: [[[1, 0], [2, 0]], [[1, 3], [2, 3]]],
    },
    {
      text: 'Now drag from dot to dot to join the two ends into one loop. The 2 needs one more line.',
      runs: [[[2, 0], [3, 0], [3, 3], [2, 3]]],
    },
  ],
  ending: 'Solved! One loop, and every number has its count of lines. That is the whole game.',
};
