import type { PatternGroup } from './pattern.ts';

export const BESIDE_ONE: PatternGroup = {
  technique: 'beside-a-one',
  level: 'medium',
  title: 'A number beside a 1',
  text: 'Where a cross or the border is in line with the side that two numbers share, a line on that side has to turn along one of them. A 1 cannot take both.',
  patterns: [
    {
      text: 'A line between these 1s would have to turn at the marked dot, and give one of them a second line. So it is a cross.',
      // prettier-ignore
      picture: [
        '+ + + + +',
        '    x    ',
        '+ + @ + +',
        '   1*1   ',
        '+ + + + +',
        '         ',
        '+ + + + +',
      ],
    },
    {
      text: 'The 3 has a line at the marked dot, where the 1 can take only one. So the 3 takes its outer side there, and the 1’s line is at that dot too.',
      // prettier-ignore
      picture: [
        '+ + + + +',
        '    x    ',
        '+ +=@ + +',
        '   3 1*  ',
        '+ + +*+ +',
        '         ',
        '+ + + + +',
      ],
    },
  ],
};
