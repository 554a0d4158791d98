import pzpr from 'pzpr';
import { describe, expect, test } from 'vitest';
import { casesIn } from '../../../test/support/cases.ts';
import { PLAIN_BOARDS, RANDOM_BOARDS, randomMarks } from '../../../test/support/random-boards.ts';
import { BLANK, isShaped, type Board } from '../../core/board.ts';
import { Random } from '../../core/random.ts';
import { formatReading } from '../../frontends/library/format.ts';
import { GENRES } from '../../genres/registry.ts';
import {
  explain,
  format,
  generate,
  parse,
  parseAll,
  solve,
  ThroughlineError,
  type Format,
  type Puzzle,
} from '../../index.ts';
import { writePuzzle } from './json.ts';
import { readPiece } from './read.ts';
import { attempt } from './reading.ts';
import { piecesOf, Splitter } from './splitter.ts';

const ROUNDS = Number(process.env.THROUGHLINE_ROUNDS ?? 1);
const READABLE = ['json', 'text', 'link', 'puzzlink', 'pzprv3', 'loopy'] as const;
const HELD: Record<string, readonly Format[]> = {
  ...Object.fromEntries(GENRES.map(({ name }) => [name, READABLE.slice(0, 3)])),
  slitherlink: READABLE,
  numberlink: READABLE.slice(0, 5),
};

function formatsFor(board: Board) {
  return isShaped(board) ? READABLE.slice(0, 3) : HELD[board.genre.name];
}

function randomBoards(genre: string, count: number, seed: string, makers = RANDOM_BOARDS) {
  const random = new Random(`${seed} ${genre}`);
  return Array.from({ length: count }, () => {
    const width = random.between(1, 12);
    return makers[genre]({ width, height: random.between(width === 1 ? 2 : 1, 12) }, random);
  });
}

const CASES = casesIn('cases');

/** What our message must say, for each case's cause. */
const CAUSES: Record<string, RegExp> = {
  '1 occurs three times': /1 occurs 3 times/,
  'row 2 has 3 cells, the others 4': /row 2 has 3 cells, but the others have 4/,
  'the wall joins cells that are not neighbours': /wall .* joins cells that are not neighbours/,
  'masyu is not supported': /"masyu" is not supported/,
  'the visit-every-dot variant is not supported': /visit every dot is not supported/,
};

test.each(CASES)('$name', ({ text, genre, puzzle, verdict, refused }) => {
  if (refused) return expect(() => parse(text, { genre })).toThrow(CAUSES[refused] ?? refused);
  const walls = puzzle.walls && [[0, 0, 0, 1]];
  expect(parse(text, { genre })).toEqual({ ...puzzle, walls });
  expect(solve(parse(text, { genre })).verdict).toBe(verdict);
  expect(explain(puzzle).finished).toBe(verdict === 'unique');
});

describe.each(Object.keys(HELD))('%s', (genre) => {
  test('survives each format that can hold it, and the others say so', () => {
    for (const board of randomBoards(genre, 150 * ROUNDS, 'round trip')) {
      const puzzle = writePuzzle(board);
      for (const to of READABLE) {
        if (formatsFor(board).includes(to))
          expect(parse(format(puzzle, to)), format(puzzle, to)).toEqual(puzzle);
        else
          expect(() => format(puzzle, to)).toThrow(
            expect.objectContaining({ code: 'cannot-convert' }),
          );
      }
    }
  });

  test('progress survives a link and a pzprv3 file', () => {
    const random = new Random('progress');
    for (const board of randomBoards(genre, 40, 'progress')) {
      const marks = randomMarks(board, undefined, 1.5, random);
      for (const to of formatsFor(board).filter((each) => each === 'link' || each === 'pzprv3')) {
        const text = formatReading({ board, marks }, to);
        expect(readPiece(piecesOf(text)[0], GENRES).marks ?? marks.map(() => 0)).toEqual(marks);
        const read = parse(text);
        if (marks.some(Boolean)) expect(format(read, to, { drawing: read.drawing })).toBe(text);
      }
    }
  });

  test('a link cut short anywhere is refused', () => {
    for (const board of randomBoards(genre, 10, 'cut')) {
      const link = formatReading(
        { board, marks: randomMarks(board, undefined, 1, new Random('cut')) },
        'link',
      );
      for (let length = 0; length < link.length; length++)
        expect(() => parse(link.slice(0, length))).toThrow(ThroughlineError);
    }
  });

  test('damaged text of every format gives a valid puzzle or our own error', () => {
    const random = new Random(`fuzz ${genre}`);
    const scraps = [
      ...Array.from('\n\n\t ,;/|_-+.?#"\\{}[]:=%09azAZ\0é😀\r'),
      '99999999999',
      '1e9',
      'pzprv3',
      '\n\n',
      'null',
      '__proto__',
      '%3D',
    ];
    const outcomes = new Set();
    for (const board of randomBoards(genre, 40 * ROUNDS, 'fuzz')) {
      for (const to of formatsFor(board)) {
        for (let round = 0; round < 25; round++) {
          let text = formatReading({ board }, to);
          for (let edits = random.between(1, 4); edits > 0; edits--) {
            const at = random.below(text.length + 1);
            text =
              text.slice(0, at) +
              (random.chance(0.7) ? random.pick(scraps) : '') +
              text.slice(at + random.pick([0, 1, 1, 5, 40]));
          }
          const read = attempt(() =>
            parseAll(text, { genre: random.chance(0.5) ? genre : undefined }),
          );
          if (!(read instanceof Error))
            expect(read.flatMap((each) => parseAll(JSON.stringify(each)))).toEqual(read);
          outcomes.add(read instanceof Error);
        }
      }
    }
    expect(outcomes.size).toBe(2);
  });
});

describe.each(['slitherlink', 'numberlink'])('pzpr and %s', (genre) => {
  const cluesIn = (puzzle: InstanceType<typeof pzpr.Puzzle>) =>
    Array.from(puzzle.board.cell, ({ qnum }) => (qnum < 0 ? BLANK : qnum));

  test('it opens our addresses and files, and we read what it writes', () => {
    for (const board of randomBoards(genre, 40, 'pzpr', PLAIN_BOARDS)) {
      const puzzle = writePuzzle(board);
      for (const to of ['puzzlink', 'pzprv3'] as const) {
        const theirs = new pzpr.Puzzle({ type: 'presentation' }).open(format(puzzle, to));
        expect([theirs.board.cols, cluesIn(theirs)]).toEqual([board.width, [...board.clues]]);
        expect(theirs.getURL().split('?')[1]).toBe(format(puzzle, 'puzzlink').split('?')[1]);
        theirs.board.border[0].setLine();
        const file = theirs.getFileData(pzpr.parser.FILE_PZPR, { history: true });
        const inAddress = `https://puzz.link/p?${encodeURIComponent(theirs.getFileData()).replaceAll('%0A', '/')}`;
        const drawn = { ...puzzle, drawing: { lines: [expect.any(Array)], crosses: [] } };
        expect(parseAll([theirs.getURL(), file, inAddress].join('\n'))).toEqual([
          puzzle,
          drawn,
          drawn,
        ]);
      }
    }
  });

  test('a file that it saves during a trial is read', () => {
    const puzzle = writePuzzle(randomBoards(genre, 1, 'trial', PLAIN_BOARDS)[0]);
    const theirs = new pzpr.Puzzle({ type: 'player' }).open(format(puzzle, 'puzzlink'));
    theirs.enterTrial();
    theirs.board.border[0].setLine();
    const file = theirs.getFileData(pzpr.parser.FILE_PZPR, { trial: true });
    expect(file).toContain('TrialData');
    expect(parse(file)).toEqual({
      ...puzzle,
      drawing: { lines: [expect.any(Array)], crosses: [] },
    });
  });

  test('an address of ours that is cut among its cells is refused, and its advice can be read', () => {
    for (const board of randomBoards(genre, 10, 'cut address', PLAIN_BOARDS)) {
      const address = format(writePuzzle(board), 'puzzlink');
      for (let length = address.lastIndexOf('/') + 2; length < address.length; length++) {
        const fault = attempt(() => parse(address.slice(0, length)));
        expect(fault).toBeInstanceOf(ThroughlineError);
        const [advised] = /https:\S+$/.exec(fault.message) ?? [];
        if (genre === 'slitherlink') expect(parse(advised).height).toBe(board.height);
      }
    }
  });

  test('it accepts our solutions, and only with all of their lines', () => {
    for (let seed = 0; seed < 10; seed++) {
      const puzzle = {
        ...generate(genre, { width: 7, height: 5, seed: String(seed) }),
        cover: genre === 'slitherlink' || seed % 2 === 0,
      };
      const paths = solve(puzzle).paths ?? [];
      const accepts = (drawing: typeof paths) =>
        new pzpr.Puzzle({ type: 'presentation' })
          .open(format(puzzle, 'pzprv3', { drawing }))
          .check(true).complete;
      expect([accepts(paths), accepts([paths[0].slice(1), ...paths.slice(1)])]).toEqual([
        true,
        false,
      ]);
    }
  });
});

test('numbers that a format cannot write are refused, not changed', () => {
  const pair = (number: number): Puzzle => ({
    genre: 'numberlink',
    width: 3,
    height: 1,
    grid: [`${number} . ${number}`],
  });
  for (const number of [0, 15, 16, 35, 36, 255, 256, 4095])
    for (const to of ['puzzlink', 'link', 'text'] as const)
      expect(parse(format(pair(number), to))).toEqual(pair(number));
  expect(parse(format(pair(999_999), 'link'))).toEqual(pair(999_999));
  expect(() => format(pair(4096), 'puzzlink')).toThrow(/up to 4095/);
  expect(() => format(pair(1), 'json', { drawing: { crosses: [[0, 0, 0, 1]] } })).toThrow(
    /no crosses/,
  );
  expect(() => format(pair(53), 'pzprv3')).toThrow(/1 to 52, not 53/);
  expect(() => format(pair(1), 'puzzlink', { drawing: [] })).toThrow(/no lines/);
});

test('an id stays text in a picture', () => {
  const svg = format(
    { id: '</title><script>\0&', genre: 'thread', width: 2, height: 1, grid: ['1 2'] },
    'svg',
  );
  expect(svg).toContain('<title>&#60;/title&#62;&#60;script&#62;\uFFFD&#38;</title>');
});

test('a text splits the same however it arrives', () => {
  const puzzles = Object.keys(HELD).flatMap((genre) =>
    randomBoards(genre, 2, 'stream', PLAIN_BOARDS).map(writePuzzle),
  );
  const texts = puzzles.flatMap((puzzle) => HELD[puzzle.genre].map((to) => format(puzzle, to)));
  const text = [...texts, JSON.stringify(puzzles, null, 1), JSON.stringify(puzzles)]
    .join('\n\n')
    .replaceAll('\n', '\r\n');
  expect(parseAll(text)).toHaveLength(texts.length + puzzles.length * 2);
  for (const length of [1, 7, 500]) {
    const splitter = new Splitter();
    const parts = text.match(new RegExp(`[^]{1,${length}}`, 'g')) ?? [];
    expect([...parts.flatMap((part) => splitter.push(part)), ...splitter.end()]).toEqual(
      piecesOf(text),
    );
  }
});

test('the limit is on one puzzle, and not on a batch', () => {
  const row = {
    genre: 'slitherlink',
    width: 3,
    height: 1,
    grid: ['3 2 3'],
    note: '}"'.repeat(500),
  };
  expect(parseAll(JSON.stringify(Array.from({ length: 1500 }, () => row)))).toHaveLength(1500);
  const huge = [
    JSON.stringify({ ...row, note: 'x'.repeat(2e6) }),
    '1'.repeat(2e6),
    `${'1,'.repeat(3e4)}\n`.repeat(20),
    '1 2 3\n'.repeat(3e5),
    `1x1:${'z'.repeat(2e6)}`,
  ];
  const wide = [
    '.'.repeat(101),
    '.\n'.repeat(101),
    '101x3t0:a',
    'pzprv3/slither/3/101',
    '#/p1/thread/101x2/a',
  ];
  for (const text of [...huge, ...wide]) {
    expect(() => parse(text, { genre: 'slitherlink' })).toThrow(
      expect.objectContaining({ code: 'too-large' }),
    );
    expect(piecesOf(`${text}\n\n3x1t0:323`).at(-1)?.text).toBe('3x1t0:323');
  }
});
