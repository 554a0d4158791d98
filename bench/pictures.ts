// Prints the table of docs/pictures.md. Run it with scripts/run.js.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import sharp from 'sharp';
import { familiesIn } from '../scripts/pictures/fonts.ts';
import { essence } from '../scripts/pictures/picture.ts';
import { KINDS, randomSample, type Kind } from '../scripts/pictures/samples.ts';
import { ThroughlineError } from '../src/core/errors.ts';
import { Random } from '../src/core/random.ts';
import { parse } from '../src/frontends/library/parse.ts';
import type { Puzzle } from '../src/frontends/library/puzzle.ts';
import { readPicture } from '../src/frontends/picture/node.ts';
import { findLoopy } from './peers.js';

interface Case {
  readonly puzzle: Puzzle;
  readonly bytes: Buffer;
}

const { fonts, count, kinds, seed, screenshots } = new Command(
  'node scripts/run.js bench/pictures.ts',
)
  .option('--fonts <folders...>', 'fonts that the classifier was not trained on', [
    'node_modules/@expo-google-fonts/figtree',
  ])
  .option('--count <n>', 'how many pictures to draw', Number, 400)
  .addOption(
    new Option('--kinds <kinds...>', 'which pictures to draw').choices(KINDS).default(KINDS),
  )
  .option('--seed <text>', 'another seed draws other pictures', 'bench')
  .option(
    '--screenshots <folder>',
    'real pictures, and answers.jsonl with a "file" and a "puzzle" on each line',
  )
  .parse()
  .opts<{ fonts: string[]; count: number; kinds: Kind[]; seed: string; screenshots?: string }>();

async function outcomeOf({
  puzzle,
  bytes,
}: Case): Promise<'exact' | 'doubted' | 'refused' | 'wrong'> {
  try {
    const read = await readPicture(bytes);
    return read.doubtful.length > 0
      ? 'doubted'
      : essence(read.puzzle) === essence(puzzle)
        ? 'exact'
        : 'wrong';
  } catch (error) {
    if (error instanceof ThroughlineError) return 'refused';
    throw error;
  }
}

async function measure(
  name: string,
  total: number,
  make: (index: number) => Promise<Case>,
): Promise<void> {
  const tally = { exact: 0, doubted: 0, refused: 0, wrong: 0 };
  const seconds: number[] = [];
  for (let index = 0; index < total; index++) {
    const picture = await make(index);
    const start = process.cpuUsage();
    const outcome = await outcomeOf(picture);
    tally[outcome]++;
    if (outcome === 'wrong') console.error(`${name}: picture ${index} was read wrongly`);
    const { user, system } = process.cpuUsage(start);
    seconds.push((user + system) / 1e6);
  }
  const times = [
    seconds.toSorted((first, second) => first - second)[total >> 1],
    Math.max(...seconds),
  ];
  console.log(
    `| ${[name, total, ...Object.values(tally), ...times.map((time) => `${time.toFixed(2)} s`)].join(' | ')} |`,
  );
}

/** Loopy's own puzzle and its own picture, scaled and compressed at random. */
async function loopyCase(loopy: string, index: number): Promise<Case> {
  const random = new Random(`Loopy ${index}`);
  const kind = `${random.between(5, 20)}x${random.between(5, 15)}t0de#${index}`;
  const id = execFileSync(loopy, ['--generate', '1', kind], { encoding: 'utf8' }).trim();
  const folder = mkdtempSync(join(tmpdir(), 'throughline-loopy-'));
  execFileSync('xvfb-run', ['-a', loopy, '--screenshot', join(folder, 'board.png'), id], {
    stdio: 'ignore',
  });
  const image = sharp(readFileSync(join(folder, 'board.png')));
  rmSync(folder, { recursive: true });
  image.resize({
    width: Math.round(((await image.metadata()).width * random.between(80, 200)) / 100),
  });
  return {
    puzzle: parse(id) as Puzzle,
    bytes: await (
      index % 2 ? image.jpeg({ quality: random.between(55, 95) }) : image.png()
    ).toBuffer(),
  };
}

console.log(
  '| Pictures | Count | Exact | Doubted | Refused | Wrong | Median | Slowest |\n| --- | --- | --- | --- | --- | --- | --- | --- |',
);
if (screenshots) {
  const answers = readFileSync(join(screenshots, 'answers.jsonl'), 'utf8').trim().split('\n');
  await measure('Real screenshots', answers.length, async (index) => {
    const { file, puzzle } = JSON.parse(answers[index]) as { file: string; puzzle: Puzzle };
    return { puzzle, bytes: readFileSync(join(screenshots, file)) };
  });
}
const loopy = findLoopy();
if (loopy) await measure('Loopy’s', Math.ceil(count / 10), (index) => loopyCase(loopy, index));
const families = familiesIn(fonts);
const names: Record<Kind, string> = {
  bare: 'Drawn in random styles',
  played: 'With a player’s lines',
  framed: 'In a frame',
  'dark edge': 'With a dark edge',
  pointer: 'With a pointer over a clue',
  sparse: 'With lines, and clues taken out',
  cut: 'Partly cut off or covered',
};
for (const kind of kinds)
  await measure(names[kind], kind === 'bare' ? count : Math.ceil(count / 2), (index) =>
    randomSample(`${seed} ${kind} ${index}`, families, 16, kind),
  );
