// Small puzzles that tests can draw on by position, each as a picture of its one solution.

// prettier-ignore
export const SLITHERLINK = [
  '+ +-+-+ +',
  '  |   |  ',
  '+-+ + +-+',
  '|3 1 0 3|',
  '+-+-+ +-+',
  '   3| |  ',
  '+-+-+ +-+',
  '|3     3|',
  '+-+-+-+-+',
];

// prettier-ignore
export const NUMBERLINK = [
  '1-.-.-.',
  '      |',
  '2-.-. 1',
  '    |  ',
  '.-3 .-2',
  '|      ',
  '.-.-.-3',
];

// prettier-ignore
export const THREAD = [
  '1-.-.',
  '#   |',
  '.-2-.',
  '|    ',
  '.-.-3',
];

// prettier-ignore
export const WIDE_THREAD = [
  '1-.-.-.-.-.-.',
  '            |',
  '2-.-.-.-.-.-.',
];
