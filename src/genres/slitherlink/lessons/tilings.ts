import type { Lesson, TilingGuide } from '../../../core/guide.ts';
import type { TiledPicture } from '../../../core/tiled-picture.ts';

function asides(lessons: readonly Lesson<TiledPicture>[]): Lesson<TiledPicture>[] {
  return lessons.map((lesson) => ({ ...lesson, isAside: true }));
}

export const tilings: TilingGuide = {
  title: 'On other tilings',
  text:
    'Under Custom, the cells can be hexagons, kites and a dozen other shapes. You still draw ' +
    'one loop, along the faint lines, and most of the reasoning is the same. Three things change.',
  basics: asides([
    {
      technique: 'clue',
      level: 'easy',
      title: 'Count the cell’s sides',
      text:
        'A number counts the lines on all the sides of its cell. So a 2 is nearly full in a ' +
        'triangle, and nearly empty in a dodecagon.',
      examples: [
        {
          text: 'This 4 has six sides, and two are crossed out. Draw the other four.',
          picture: {
            tiling: 'hexagons',
            clues: { 9: 4 },
            crosses: [35, 43],
            deduced: { lines: [27, 28, 36, 44] },
          },
        },
      ],
    },
    {
      technique: 'dot',
      level: 'easy',
      title: 'Count the dot’s edges',
      text:
        'A dot still has two lines or none, but it may have three edges, or as many as six. ' +
        'With three, one cross is enough to steer the line.',
      examples: [
        {
          text: 'Six edges meet at the marked dot, and two are lines. Cross out the other four.',
          picture: {
            tiling: 'triangles',
            lines: [9, 17],
            spots: [6],
            deduced: { crosses: [7, 13, 15, 16] },
          },
        },
        {
          text: 'Three edges meet at the marked loose end, and one is crossed out. Draw the only way on.',
          picture: {
            tiling: 'hexagons',
            lines: [27],
            crosses: [35],
            spots: [23],
            deduced: { lines: [26] },
          },
        },
      ],
    },
    {
      technique: 'adjacent-threes',
      level: 'easy',
      title: 'Neighbours that lack one side',
      text:
        'What holds for a 3 in a square holds for any number that lacks just one side, such as ' +
        'a 5 in a hexagon. The loop winds through two such neighbours like an S or a Z.',
      examples: [
        {
          text: 'Each of these 4s lacks one of its five sides. Draw their sides that touch neither marked dot.',
          picture: {
            tiling: 'cairo',
            clues: { 5: 4, 10: 4 },
            spots: [17, 18],
            deduced: { lines: [14, 15, 36, 38] },
          },
        },
      ],
    },
  ]),
  patterns: asides([
    {
      technique: 'corner',
      level: 'easy',
      title: 'Closed corners',
      text:
        'A corner is closed when crosses or the border leave its dot only the cell’s own two ' +
        'sides. The loop uses all the sides that closed corners join, or none of them.',
      examples: [
        {
          text: 'The marked corners join three sides of this 2, which has no room for so many. Cross them out.',
          picture: {
            tiling: 'hexagons',
            clues: { 0: 2 },
            spots: [0, 3],
            deduced: { crosses: [0, 1, 6] },
          },
        },
      ],
    },
    {
      technique: 'diagonal-threes',
      level: 'easy',
      title: 'Nearly full cells at one dot',
      text:
        'A number that lacks just one side has a line at each of its corners. Two that meet only ' +
        'at a dot fill it, so each has just one line there, and needs all its other sides.',
      examples: [
        {
          text: 'Each 2 lacks one side. Draw their far sides, and cross out the marked dot’s two other edges.',
          picture: {
            tiling: 'triangles',
            clues: { 3: 2, 9: 2 },
            spots: [6],
            deduced: { lines: [5, 19], crosses: [13, 16] },
          },
        },
      ],
    },
    {
      technique: 'corner-entry',
      level: 'medium',
      title: 'A line entering a corner',
      text:
        'A dot takes only two lines. So when one arrives at a cell’s corner, the cell can have ' +
        'only one of its two sides there.',
      examples: [
        {
          text: 'This 5 can spare only one side, and loses it at the marked dot. Draw its four sides away from there.',
          picture: {
            tiling: 'hexagons',
            clues: { 9: 5 },
            lines: [45],
            spots: [30],
            deduced: { lines: [27, 28, 35, 43] },
          },
        },
      ],
    },
  ]),
  titles: { 'linked-by-three': 'A nearly full cell is a piece of the loop' },
  note: 'The same holds on your board: for “square” read “cell”, and for “a 3” read any number that lacks just one side.',
};
