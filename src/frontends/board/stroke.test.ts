import { describe, expect, test } from 'vitest';
import { readDiagram, writeDiagram } from '../../core/diagram.ts';
import { CROSS, emptyMarks, LINE } from '../../core/marks.ts';
import type { Presentation } from '../../core/presentation.ts';
import { Random } from '../../core/random.ts';
import { writePaths } from '../../formats/text/json.ts';
import { engineFor } from '../library/engines.ts';
import { PRESENTATIONS } from '../library/presentations.ts';
import { generate } from '../../engine/making/generate.ts';
import { Stroke } from './stroke.ts';

const [slitherlink, numberlink, thread] = PRESENTATIONS;

/** Pictures have a slash between rows, and points are `column,row` of the graph. */
function stroke(
  presentation: Presentation,
  picture: string,
  points: string,
  { mark = LINE, anchors = [] as number[] } = {},
) {
  const { board, marks } = readDiagram(presentation.genre, picture.split('/'));
  const [start, ...rest] = points.split(' ').map((point) => {
    const [x, y] = point.split(',').map((value) => Number(value) + board.graph.point(0).x);
    return { x, y };
  });
  const drawn = new Stroke(
    presentation.gestures,
    { board, marks, mark, anchors },
    start,
    0.16,
    true,
  );
  for (const point of rest) drawn.moveTo(point);
  drawn.release();
  let sofar = marks;
  const steps = drawn.order.map((edge) => {
    sofar = sofar.with(edge, drawn.marks[edge]);
    return writeDiagram(board, sofar).join('/');
  });
  return { picture: writeDiagram(board, drawn.marks).join('/'), refusal: drawn.refusal, steps };
}

test('a stroke lists its changes as it made them, and cuts a path when it reaches it', () => {
  expect(stroke(numberlink, '1 . . 1/       /2-.-. 2', '3,0 2,0 2,1').steps).toEqual([
    '1 . .-1/       /2-.-. 2',
    '1 . .-1/       /2-. . 2',
    '1 . .-1/    |  /2-. . 2',
  ]);
});

describe('Slitherlink', () => {
  const EMPTY = '+ + + +/       /+ + + +';

  test.each([
    ['a tap in a cell’s top triangle', EMPTY, '0.5,0.3', '+-+ + +/       /+ + + +'],
    ['a tap in its right triangle', EMPTY, '0.7,0.5', '+ + + +/  |    /+ + + +'],
    ['a tap beyond the border', EMPTY, '-0.4,0.5', '+ + + +/|      /+ + + +'],
    ['a tap that slides a little', EMPTY, '1.4,0 1.4,0.25', '+ +-+ +/       /+ + + +'],
    ['a tap removes a line', '+-+ + +/       /+ + + +', '0.5,0', EMPTY],
    ['a tap replaces a cross', '+x+ + +/       /+ + + +', '0.5,0', '+-+ + +/       /+ + + +'],
    ['a drag draws a run', EMPTY, '0,0 2,0 2,1', '+-+-+ +/    |  /+ + + +'],
    [
      'a drag from the middle of an edge takes that edge',
      EMPTY,
      '0.6,0 2,0',
      '+-+-+ +/       /+ + + +',
    ],
    ['a drag that starts on a line erases', '+-+ +-+/       /+ + + +', '0,0 3,0', EMPTY],
    [
      'a drag that starts on a blank only draws',
      '+ +-+ +/       /+ + + +',
      '0,0 3,0',
      '+-+-+-+/       /+ + + +',
    ],
    ['a drag passes over a cross', '+ +x+ +/       /+ + + +', '0,0 3,0', '+-+x+-+/       /+ + + +'],
    ['backing up retracts', EMPTY, '0,0 3,0 1,0', '+-+ + +/       /+ + + +'],
    ['backing up all the way changes nothing', EMPTY, '0,0 2,0 0,0', EMPTY],
    ['a drag closes a loop', EMPTY, '0,0 1,0 1,1 0,1 0,0', '+-+ + +/| |    /+-+ + +'],
    [
      'a wobble of 0.3 leaves no spur',
      EMPTY,
      '0,0.3 0.5,-0.3 1,0.3 1.5,-0.3 2,0.3 2.4,0.3 3,-0.3',
      '+-+-+-+/       /+ + + +',
    ],
  ])('%s', (_, before, points, after) => {
    expect(stroke(slitherlink, before, points).picture).toBe(after);
  });

  test('the cross mark crosses a run, and spares lines', () => {
    expect(stroke(slitherlink, '+ +-+ +/       /+ + + +', '0,0 3,0', { mark: CROSS }).picture).toBe(
      '+x+-+x+/       /+ + + +',
    );
    expect(stroke(slitherlink, '+x+x+ +/       /+ + + +', '0,0 3,0', { mark: CROSS }).picture).toBe(
      EMPTY,
    );
  });
});

describe('Numberlink', () => {
  const EMPTY = '1 . . 1/       /2 . . 2';

  test.each([
    ['a drag joins a pair', EMPTY, '0,0 3,0', '1-.-.-1/       /2 . . 2'],
    [
      'starting on a number replaces its path',
      '1-.-. 1/       /2 . . 2',
      '3,0 2,0',
      '1 . .-1/       /2 . . 2',
    ],
    ['pressing the tip resumes', '1-. . 1/       /2 . . 2', '1,0 2,0', '1-.-. 1/       /2 . . 2'],
    ['pressing the middle cuts there', '1-.-.-1/       /2 . . 2', '1,0', '1-. . 1/       /2 . . 2'],
    [
      'retracing retracts past the start of the stroke',
      '1-.-. 1/       /2 . . 2',
      '2,0 0,0',
      EMPTY,
    ],
    [
      'crossing a path cuts it',
      '1 . . 1/       /2-.-.-2',
      '0,0 2,0 2,1',
      '1-.-. 1/    |  /2-. . 2',
    ],
    [
      'the cut path comes back on retreat',
      '1 . . 1/       /2-.-.-2',
      '0,0 2,0 2,1 2,0',
      '1-.-. 1/       /2-.-.-2',
    ],
    [
      'running into itself shortens the path',
      EMPTY,
      '0,0 1,0 1,1 2,1 2,0 1,0',
      '1-. . 1/       /2 . . 2',
    ],
    [
      'a path may run alongside itself',
      EMPTY,
      '0,0 1,0 1,1 2,1 2,0 3,0',
      '1-. .-1/  | |  /2 .-. 2',
    ],
    [
      'the two halves of a pair join',
      '1-. .-1/       /2 . . 2',
      '1,0 2,0',
      '1-.-.-1/       /2 . . 2',
    ],
    [
      'a loose piece is taken up end on',
      '1 .-. 1/       /2 . . 2',
      '0,0 1,0',
      '1-.-. 1/       /2 . . 2',
    ],
    [
      'a loose piece gives way if the path turns off it',
      '1 .-. 1/       /2 . . 2',
      '0,0 1,0 1,1',
      '1-. . 1/  |    /2 . . 2',
    ],
    [
      'a loose piece is drawn on from its end',
      '1 .-. 1/       /2 . . 2',
      '2,0 2,1',
      '1 .-. 1/    |  /2 . . 2',
    ],
    [
      'a loose piece stops at a number',
      '1 .-. 1/       /2 . . 2',
      '2,0 3,0 3,1',
      '1 .-.-1/       /2 . . 2',
    ],
    ['a loose piece joins a path', '1-. . 1/    |  /2 . . 2', '2,0 1,0', '1-.-. 1/    |  /2 . . 2'],
    [
      'a loose piece cuts a joined pair at its first number',
      '1-1 . ./       /. .-. 2/       /. . . 2',
      '1,1 0,1 0,0',
      '1 1 . ./|      /.-.-. 2/       /. . . 2',
    ],
    [
      'a loose piece cuts a joined pair at its second number',
      '1-1 . ./       /. .-. 2/       /. . . 2',
      '1,1 1,0',
      '1 1 . ./  |    /. .-. 2/       /. . . 2',
    ],
    ['a loose piece is retracted', '1 .-. 1/    |  /2 . . 2', '2,1 2,0', '1 .-. 1/       /2 . . 2'],
    ['an empty cell starts nothing', EMPTY, '1,0 2,0', EMPTY],
  ])('%s', (_, before, points, after) => {
    expect(stroke(numberlink, before, points).picture).toBe(after);
  });

  test('a joined path is cut from the end it was drawn from', () => {
    expect(stroke(numberlink, '1-.-.-1/       /2 . . 2', '2,0', { anchors: [0, 3] }).picture).toBe(
      '1 . .-1/       /2 . . 2',
    );
  });

  test('another pair’s number blocks, and so does the far end', () => {
    expect(stroke(numberlink, EMPTY, '0,0 0,1')).toMatchObject({
      picture: EMPTY,
      refusal: { cells: [4] },
    });
    expect(stroke(numberlink, '1 1 .', '0,0 2,0').picture).toBe('1-1 .');
  });
});

describe('Thread', () => {
  test.each([
    ['a drag extends the line', '1 . ./     /3 . 2', '0,0 2,0 2,1', '1-.-./    |/3 . 2'],
    ['a tap adds a free neighbour', '1-. ./     /3 . 2', '2,0', '1-.-./     /3 . 2'],
    ['a tap elsewhere does nothing', '1 . ./     /3 . 2', '2,0', '1 . ./     /3 . 2'],
    ['a tap on the line makes the tip', '1-.-./    |/3 . 2', '1,0', '1-. ./     /3 . 2'],
    ['a tap on 1 empties the board', '1-.-./    |/3 . 2', '0,0', '1 . ./     /3 . 2'],
    [
      'a stroke from an earlier cell goes on from there',
      '1-.-./    |/3 . 2',
      '1,0 1,1',
      '1-. ./  |  /3 . 2',
    ],
    ['a number out of turn is refused', '1 . ./     /3 . 2', '0,0 0,1', '1 . ./     /3 . 2'],
    ['a used cell is refused', '1-.-./    |/3 .-2', '1,1 1,0', '1-.-./    |/3 .-2'],
    ['the line stops at the last number', '1 2 .', '0,0 2,0', '1-2 .'],
    ['a diagonal takes the nearer corner', '1 . ./     /. . 2', '0,0 0.8,1', '1 . ./|    /.-. 2'],
    ['a diagonal takes the legal corner', '1#. ./     /. . 2', '0,0 1,0.9', '1#. ./|    /.-. 2'],
    [
      'a diagonal takes the corner that is legal all the way',
      '1 . ./  #  /. . 2',
      '0,0 1,0.9',
      '1 . ./| #  /.-. 2',
    ],
    [
      'the line is never routed around a wall',
      '1#. ./     /. . 2',
      '0,0 1,0 1,1',
      '1#. ./     /. . 2',
    ],
    ['nor carried past one', '1#. ./     /. . 2', '0,0 2,0', '1#. ./     /. . 2'],
  ])('%s', (_, before, points, after) => {
    expect(stroke(thread, before, points).picture).toBe(after);
  });

  test('a refusal names what refused it', () => {
    expect(stroke(thread, '1#. 2', '0,0 1,0').refusal).toMatchObject({ edges: [0] });
    expect(stroke(thread, '1 3 2', '0,0 1,0').refusal).toMatchObject({
      refused: '2 comes before 3.',
      cells: [1],
    });
  });
});

test.each([
  [slitherlink, '+ + + + + + +/             /+ + + + + + +'],
  [numberlink, '1 . . . . . 1/             /2 . . . . . 2'],
  [thread, '1 . . . . . ./             /2 . . . . . .'],
])('one event that jumps six cells equals a slow drag (%#)', (presentation, picture) => {
  const slow = Array.from({ length: 61 }, (_, index) => `${index / 10},0`).join(' ');
  const fast = stroke(presentation, picture, '0,0 6,0').picture;
  expect(fast).toBe(stroke(presentation, picture, slow).picture);
  expect(fast.match(/-/g)).toHaveLength(6);
});

test('a stroke stops at the winning step, however fast it goes on', () => {
  expect(stroke(slitherlink, '+ + + +/|3 3|  /+-+-+ +', '0,0 3,0').picture).toBe(
    '+-+-+ +/|3 3|  /+-+-+ +',
  );
});

describe('bridges and warps', () => {
  const BRIDGE = '. 1 ./     /2 + 2/     /. 1 .';
  const CROSSED = '. 1 ./  |  /2-+-2/  |  /. 1 .';
  const WARP = '1 . 2 1 .>/          /. . 2 . . /          ';

  test.each([
    [
      'a drag goes under another path, and leaves it whole',
      '. 1 ./     /2-+-2/     /. 1 .',
      '1,0 1,2',
      CROSSED,
    ],
    ['a drag goes over one', '. 1 ./  |  /2 + 2/  |  /. 1 .', '2,1 0,1', CROSSED],
    [
      'a drag goes on from a path that ends under a bridge',
      '. 1 ./  |  /2-+-2/     /. 1 .',
      '1,1 1,2',
      CROSSED,
    ],
    [
      'its first step picks between two that end there',
      '. 1 ./  |  /2-+ 2/     /. 1 .',
      '1,1 1,2',
      '. 1 ./  |  /2-+ 2/  |  /. 1 .',
    ],
    [
      'a drag off the board comes in at the other side',
      WARP,
      '0,0 -0.7,0',
      '1 . 2 1 .-/          /. . 2 . . /          ',
    ],
    [
      'and may go on beyond the border',
      WARP,
      '0,0 -2,0',
      '1 . 2 1-.-/          /. . 2 . . /          ',
    ],
    ['or round a corner', WARP, '0,0 -1,0 -1,1', '1 . 2 1 .-/        | /. . 2 . . /          '],
    [
      'coming back takes it back',
      WARP,
      '0,0 -1,0 1,0',
      '1-. 2 1 .>/          /. . 2 . . /          ',
    ],
    [
      'a row with no warp ends at the border',
      WARP,
      '0,0 0,1 -1,1',
      '1 . 2 1 .>/|         /. . 2 . . /          ',
    ],
  ])('%s', (_, before, points, after) => {
    expect(stroke(numberlink, before, points).picture).toBe(after);
  });

  test('a drag cannot turn on a bridge', () => {
    expect(stroke(numberlink, BRIDGE, '1,0 1,1 2,1')).toMatchObject({
      picture: '. 1 ./  |  /2 + 2/     /. 1 .',
      refusal: { refused: 'A path goes straight through a bridge.' },
    });
  });
});

test.each([numberlink, thread])(
  'an unsteady drag among hexagons draws the $genre.title that was meant',
  ({ genre, gestures }) => {
    const random = new Random('wobble');
    const { board, solution } = generate(
      engineFor(genre.name),
      { width: 6, height: 6, level: 'easy', tiling: 'hexagons' },
      'drag',
    );
    const near = (cell: number) => {
      const { x, y } = board.graph.point(cell);
      return { x: x + 0.5 * (random.fraction() - 0.5), y: y + 0.5 * (random.fraction() - 0.5) };
    };
    for (let round = 0; round < 20; round++) {
      let marks = emptyMarks(board.graph);
      for (const path of writePaths<number>(board, solution)) {
        const drawn = new Stroke(
          gestures,
          { board, marks, mark: LINE, anchors: [] },
          near(path[0]),
          0.16,
        );
        for (const cell of path.slice(1)) drawn.moveTo(near(cell));
        marks = drawn.marks;
      }
      expect(marks).toEqual(solution);
    }
  },
);
