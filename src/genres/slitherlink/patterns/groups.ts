import type { PatternGroup } from './pattern.ts';
import { PATTERN_SETS } from './sets.ts';

/** These are kept apart from the pictures, so that a puzzle can be made without fetching them. */
const WORDS: Readonly<Record<string, Pick<PatternGroup, 'title' | 'text'>>> = {
  'three-beside-zero': {
    title: 'A 3 beside a 0',
    text: 'The 0 takes away one side of the 3, so it needs the other three.',
  },
  corner: {
    title: 'A 3 or a 1 in a corner',
    text:
      'A line passes a closed corner by both of its sides or by neither. The board has four ' +
      'such corners, and crosses make them anywhere.',
  },
  'adjacent-threes': {
    title: 'Two 3s side by side',
    text: 'The line has to wind between them like an S, one way round or the other.',
  },
  'diagonal-threes': {
    title: 'Two 3s on a diagonal',
    text: 'Neither can do without the dot that they share, so each has just one line there.',
  },
  'corner-entry': {
    title: 'A line entering a corner',
    text: 'A line that arrives at a corner of a number can use only one side there, which often settles the far sides.',
  },
  'beside-a-one': {
    title: 'A number beside a 1',
    text:
      'Where a cross or the border is in line with the side that two numbers share, a line on ' +
      'that side has to turn along one of them. A 1 cannot take both.',
  },
  'two-in-corner': {
    title: 'A 2 in a corner',
    text:
      'Two crosses, or the border, can close a corner of a 2, and leave just two ways to draw ' +
      'it. Picture both: they often agree, or one of them fails at once.',
  },
  'two-beside-three': {
    title: 'A 2 beside a 3',
    text:
      'Once one side of a 2 is known, it acts on a 3 beside it. With a cross, it needs nearly ' +
      'all that is left, as a 3 does. With a line, it can take only one more, as a 1 does.',
  },
  'nearly-a-loop': {
    title: 'Nearly a loop',
    text:
      'When the two ends of one strand come close, look at what lies between them. Any line ' +
      'that would force them to meet is a cross.',
  },
  'either-way': {
    title: 'Either way',
    text:
      'When a line has only two ways to go, picture both. If each arrives at a corner of the ' +
      'same 3, the 3 takes the side that is farthest away.',
  },
  'three-numbers': {
    title: 'Three numbers together',
    text:
      'A 2 between two other numbers passes on what one of them forces to the other. These are ' +
      'the groups that turn up most often.',
  },
};

export const PATTERN_GROUPS: readonly PatternGroup[] = PATTERN_SETS.map((set) => ({
  ...set,
  ...WORDS[set.technique],
}));
