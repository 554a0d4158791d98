// What a set of puzzles looks like and how it solves, for ours and for published ones alike.
import { throughline } from './measure.js';

/** @typedef {{ id: string, genre: string, width: number, height: number, grid: string[], walls?: number[][], verdict?: string }} Puzzle */

/** @param {number[]} values @returns {number} */
function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

/** @param {boolean[]} facts @returns {string} */
function share(facts) {
  return `${Math.round(100 * mean(facts.map(Number)))}%`;
}

/** @param {Puzzle} puzzle @returns {string[]} */
function cluesOf({ grid }) {
  return grid.flatMap((row) => row.split(' ')).filter((cell) => cell !== '.');
}

/** A quarter-turn includes a half-turn. @param {Puzzle} puzzle @returns {boolean} */
function isSymmetric({ grid }) {
  const rows = grid.map((row) => row.split(' ').map((cell) => cell === '.'));
  const mirrored = rows.map((row) => row.toReversed());
  return [mirrored, mirrored.toReversed(), rows.toReversed()].some(
    (image) => String(image) === String(rows),
  );
}

/** For each wall, whether it shares an end with another. @param {Puzzle} puzzle @returns {boolean[]} */
function wallsJoined({ walls = [] }) {
  const ends = walls.map(([top, left, row, column]) => [
    `${row} ${column}`,
    `${top + 1} ${left + 1}`,
  ]);
  return ends.map((own) =>
    ends.some((other) => other !== own && other.some((end) => own.includes(end))),
  );
}

/** @param {number[][][]} paths @returns {boolean} */
function hasOnlyShortestPaths(paths) {
  return paths.every((path) => {
    const [[top, left], [row, column]] = [path[0], path[path.length - 1]];
    return path.length - 1 === Math.abs(top - row) + Math.abs(left - column);
  });
}

/** @param {Puzzle[]} puzzles @returns {string} */
export function describe(puzzles) {
  const input = puzzles.map((puzzle) => JSON.stringify(puzzle)).join('\n');
  const answers = (/** @type {string} */ command) =>
    throughline(`${command} -`, input).lines.map((line) => JSON.parse(line));
  const whatIfs = answers('explain').map(
    ({ steps }) => steps.filter((/** @type {{ chain?: unknown }} */ step) => step.chain).length,
  );
  const clues = puzzles.flatMap(cluesOf);
  const symmetric = `${share(puzzles.map(isSymmetric))} symmetric`;
  const walls = puzzles.flatMap(wallsJoined);
  /** @type {Record<string, () => string>} */
  const looks = {
    slitherlink: () =>
      `0s to 3s ${['0', '1', '2', '3'].map((digit) => share(clues.map((clue) => clue === digit))).join(', ')}; ${symmetric}`,
    numberlink: () =>
      `${share(answers('solve').map(({ paths }) => hasOnlyShortestPaths(paths)))} with only shortest paths`,
    thread: () =>
      `${symmetric}; ${(walls.length / puzzles.length).toFixed(1)} walls${walls.length > 0 ? `, ${share(walls)} joined` : ''}`,
  };
  return `${(clues.length / puzzles.length).toFixed(1)} numbers; ${looks[puzzles[0].genre]()}; ${mean(whatIfs).toFixed(1)} what-ifs`;
}
