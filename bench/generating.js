import { measure, printRow, throughline } from './measure.js';

/** @type {[genre: string, sizes: string[]][]} */
const PRESETS = [
  ['slitherlink', ['5x5', '7x7', '10x10']],
  ['numberlink', ['5x5', '6x6', '7x7', '9x9']],
  ['thread', ['6x6', '7x7', '9x9']],
];
const PRESET_COUNT = 300;

/** @param {string[]} texts @returns {number} */
function meanDigits(texts) {
  return texts.join('').replaceAll(/\D/g, '').length / texts.length;
}

/** @param {string} size @param {string} level @param {number} count @param {string | undefined} loopy @returns {void} */
function raceLoopy(size, level, count, loopy) {
  const ours = throughline(
    `generate slitherlink --size ${size} --level ${level} --count ${count} --seed bench`,
  );
  const clues = meanDigits(ours.lines.map((line) => JSON.parse(line).grid.join('')));
  let result = `${((1000 * ours.seconds) / count).toFixed(0)} ms, ${clues.toFixed(0)} clues`;
  let met;
  if (loopy) {
    const theirs = measure([loopy, '--generate', `${count}`, `${size}t0d${level[0]}#1`]);
    const theirClues = meanDigits(theirs.lines.map((line) => line.split(':')[1]));
    result += `: ${(ours.seconds / theirs.seconds).toFixed(2)} of Loopy's time, and its ${theirClues.toFixed(0)}`;
    met = ours.seconds <= theirs.seconds / 2 && clues <= theirClues;
  }
  printRow(
    `Generate ${count} ${level} Slitherlinks, ${size}`,
    result,
    '0.5; no more clues',
    met,
    `${ours.megabytes.toFixed(0)} MB`,
  );
}

/** The command line prints no times, so single puzzles are timed through the library. @param {string} genre @param {string} size @returns {number} */
function slowestInHundred(genre, size) {
  const script = `
    import { generate } from ${JSON.stringify(new URL('../dist/index.js', import.meta.url).href)};
    for (let index = 0; index < ${PRESET_COUNT}; index++) {
      const before = process.cpuUsage();
      generate('${genre}', { width: ${Number.parseInt(size)}, seed: 'bench ' + index });
      const { user, system } = process.cpuUsage(before);
      console.log((user + system) / 1e6);
    }`;
  const times = measure([process.execPath, '--input-type=module', '--eval', script]).lines.map(
    Number,
  );
  return times.toSorted((first, second) => first - second)[Math.ceil(times.length * 0.99) - 1];
}

/** @param {string | undefined} loopy @returns {void} */
export function benchGenerating(loopy) {
  const unit = loopy
    ? measure([loopy, '--generate', '300', '10x10t0dh#1']).seconds / 300
    : undefined;
  const show = (/** @type {number} */ seconds) =>
    `${(seconds * 1000).toFixed(0)} ms${unit ? ` (${(seconds / unit).toFixed(1)} units)` : ''}`;
  if (unit)
    printRow(
      'One unit: Loopy generates a hard 10x10',
      `${(unit * 1000).toFixed(1)} ms`,
      'none',
      undefined,
    );
  raceLoopy('20x20', 'easy', 100, loopy);
  raceLoopy('20x20', 'hard', 40, loopy);
  raceLoopy('25x30', 'easy', 20, loopy);
  raceLoopy('25x30', 'hard', 10, loopy);

  for (const [genre, sizes] of PRESETS) {
    for (const size of sizes) {
      const run = throughline(
        `generate ${genre} --size ${size} --count ${PRESET_COUNT} --seed bench`,
      );
      const [mean, slow] = [run.seconds / PRESET_COUNT, slowestInHundred(genre, size)];
      const met = unit ? mean <= 5 * unit && slow <= 20 * unit : undefined;
      printRow(
        `Generate ${PRESET_COUNT} ${genre} ${size}`,
        `${show(mean)}; 99th percentile ${show(slow)}`,
        '5; 20 units',
        met,
        `${run.megabytes.toFixed(0)} MB`,
      );
    }
  }
  for (const options of [
    'numberlink --size 15x15 --level hard --pairs 20',
    'thread --size 12x12 --level hard',
  ]) {
    const run = throughline(`generate ${options} --count 40 --seed bench`);
    printRow(
      `Generate 40: \`${options}\``,
      show(run.seconds / 40),
      '60 units',
      unit ? run.seconds / 40 <= 60 * unit : undefined,
      `${run.megabytes.toFixed(0)} MB`,
    );
  }
}

/** @returns {void} */
export function benchBatches() {
  const batch = (/** @type {number} */ count, jobs = 1) =>
    throughline(`generate slitherlink --count ${count} --jobs ${jobs} --seed bench`);
  const [short, long, shared] = [batch(600), batch(6000), batch(6000, 2)];
  if (String(shared.lines) !== String(long.lines))
    throw new Error('two jobs made other puzzles than one');
  const memory = `${short.megabytes.toFixed(0)} MB, then ${long.megabytes.toFixed(0)} MB`;
  printRow(
    'Memory for 600 Slitherlinks, then 6,000',
    memory,
    'flat; under 300 MB',
    long.megabytes < Math.min(300, short.megabytes * 1.3),
  );
  printRow(
    'Those 6,000 with two jobs',
    `${(long.wall / shared.wall).toFixed(2)} times as fast, by the clock`,
    '1.7',
    long.wall / shared.wall >= 1.7,
    `${shared.megabytes.toFixed(0)} MB`,
  );
}
