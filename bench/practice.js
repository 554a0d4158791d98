import { expectUnique, unitOf } from './generating.js';
import { printRow, throughline } from './measure.js';

const COUNT = 20;
const MOST_UNITS = 60;

/** @param {string | undefined} loopy @param {string | undefined} referee @returns {void} */
export function benchPractice(loopy, referee) {
  const unit = unitOf(loopy);
  for (const genre of ['slitherlink', 'numberlink', 'thread']) {
    const names = throughline(`techniques ${genre}`).lines.map(
      (line) => JSON.parse(line).technique,
    );
    const times = names.map((name) => {
      const run = throughline(`generate ${genre} --needs ${name} --count ${COUNT} --seed bench`);
      if (referee) expectUnique(referee, run.lines);
      return run.seconds / COUNT;
    });
    const mean = times.reduce((sum, each) => sum + each) / times.length;
    const most = Math.max(...times);
    const inUnits = unit ? ` (${(most / unit).toFixed(1)} units)` : '';
    printRow(
      `Generate ${COUNT} for each technique: \`${genre} --needs\``,
      `${(mean * 1000).toFixed(0)} ms on average; slowest ${names[times.indexOf(most)]}, ${(most * 1000).toFixed(0)} ms${inUnits}`,
      `${MOST_UNITS} units`,
      unit ? most <= MOST_UNITS * unit : undefined,
    );
  }
}
