import type { TilingName } from '../../grid/tilings/names.ts';
import { progressIn, type CourseProgress, type TechniqueProgress } from './progress.ts';

/** Which drill to set. Without a seed, it is a new one. */
export interface NextDrill {
  readonly technique: string;
  readonly seed?: string | undefined;
}

/** A drill that was missed comes back after so many others. */
const DRILLS_BETWEEN = 2;
/** A technique is due a minute after a miss. Each unaided drill since then makes the wait four times as long. */
const FIRST_WAIT_MILLISECONDS = 60_000;
const GROWTH = 4;
const LONGEST_RUN = 8;

/** The seed of a drill on a tiling names it. */
export function drillSeed(id: string, tiling: TilingName | undefined): string {
  return tiling ? `${tiling}/${id}` : id;
}

function tilingOfSeed(seed: string): string | undefined {
  return /^(.*)\//.exec(seed)?.[1];
}

/** How long ago a technique was practised, as a share of its wait. */
function overdueness({ practice }: TechniqueProgress, now: number): number {
  const last = practice.at(-1);
  if (!last) return Infinity;
  const run = practice.length - 1 - practice.findLastIndex(({ isUnaided }) => !isUnaided);
  const wait = FIRST_WAIT_MILLISECONDS * GROWTH ** Math.min(run, LONGEST_RUN);
  return Math.max(1, now - last.at) / wait;
}

/**
 * Chooses among some techniques. A drill that was missed comes back, until it is found unaided.
 * Otherwise it is a new drill, of the technique that is most overdue. `current` is one that is still on the board.
 * A seed gives its position only on its own tiling, so a miss waits for that.
 */
export function nextDrill(
  progress: CourseProgress,
  techniques: readonly string[],
  now: number,
  current?: NextDrill,
  tiling?: TilingName,
): NextDrill {
  const played = techniques
    .flatMap((technique) =>
      progressIn(progress, technique).practice.map((each) => ({ ...each, technique })),
    )
    .filter(({ seed }) => seed !== undefined && tilingOfSeed(seed) === tiling)
    .toSorted((first, second) => first.at - second.at);
  const all = current ? [...played, { ...current, isUnaided: true }] : played;
  const missed = all
    .slice(0, -DRILLS_BETWEEN)
    .find((each) => !each.isUnaided && all.findLast(({ seed }) => seed === each.seed) === each);
  if (missed) return { technique: missed.technique, seed: missed.seed };

  const others = techniques.filter((technique) => technique !== all.at(-1)?.technique);
  const choices = others.length > 0 ? others : techniques;
  const scores = choices.map((technique) => overdueness(progressIn(progress, technique), now));
  return { technique: choices[scores.indexOf(Math.max(...scores))] };
}
