import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expectUnique, unitOf } from './generating.js';
import { measure, printRow, throughline } from './measure.js';
import { asLines, fromCorpus, solveAll } from './solving.js';

const SHAPES = [
  'courtyard',
  'cross',
  'diamond',
  'hourglass',
  'horseshoe',
  'pillars',
  'pinwheel',
  'rooms',
];
const COUNT = 20;

/** @param {string} corpus @param {string | undefined} referee @returns {void} */
function solvePublished(corpus, referee) {
  const puzzles = fromCorpus(corpus, 'numberlink-shaped');
  const { run, decided, detail } = solveAll(puzzles);
  const theirs = referee ? measure([referee, '1'], asLines(puzzles)).seconds : undefined;
  const ratio = theirs
    ? `, ${(run.seconds / theirs).toFixed(2)} of the referee's ${theirs.toFixed(1)} s`
    : '';
  printRow(
    `Solve ${puzzles.length} published Numberlinks with walls or holes`,
    `${run.seconds.toFixed(2)} s${ratio}; ${decided} decided`,
    '0.5; 99.5% decided',
    theirs ? run.seconds <= theirs / 2 && decided >= 0.995 * puzzles.length : undefined,
    detail,
  );
}

/** @param {string | undefined} corpus @param {string | undefined} loopy @param {string | undefined} referee @returns {void} */
export function benchShapes(corpus, loopy, referee) {
  if (corpus && existsSync(join(corpus, 'numberlink-shaped.jsonl')))
    solvePublished(corpus, referee);
  const unit = unitOf(loopy);
  for (const genre of ['numberlink', 'thread'])
    for (const level of ['medium', 'hard']) {
      const shapes = SHAPES.filter((shape) => genre === 'numberlink' || shape !== 'diamond');
      const means = shapes.map((shape) => {
        const run = throughline(
          `generate ${genre} --size 10x10 --level ${level} --shape ${shape} --count ${COUNT} --seed bench`,
        );
        if (referee) expectUnique(referee, run.lines);
        return run.seconds / COUNT;
      });
      const [least, most] = [Math.min(...means), Math.max(...means)];
      const slowest = `${shapes[means.indexOf(most)]}${unit ? `, ${(most / unit).toFixed(1)} units` : ''}`;
      printRow(
        `Generate ${COUNT} of each shape: \`${genre} --size 10x10 --level ${level}\``,
        `${(least * 1000).toFixed(0)} to ${(most * 1000).toFixed(0)} ms (${slowest})`,
        '30 units',
        unit ? most <= 30 * unit : undefined,
      );
    }
}
