import { LEVELS, type Level, type Recipe } from '../../../core/genre.ts';
import type { Random } from '../../../core/random.ts';
import type { Aim, Candidates } from '../../engine.ts';
import { toolkitOf, WHAT_IF, type Logic, type Technique } from '../../reasoning/logic.ts';

/** A technique that a puzzle's explanation is to have a step of. */
export interface Need {
  readonly name: string;
  /** The lowest level that uses it. */
  readonly level: Level;
  /** Present if the puzzle must also defeat the other techniques of its level. */
  readonly aim?: Aim;
}

/** What a genre knows about making puzzles that need one technique. */
export interface Practice {
  /** For a technique whose marks others can make as well: the lowest level that has those others. */
  readonly replaceable: Readonly<Partial<Record<string, Level>>>;
  /** For each level, how many candidates are worth looking at. That is some seconds' work. */
  readonly mostTries: Readonly<Record<Level, number>>;
  /** Candidates that are likely to meet a need. The caller checks each one. */
  readonly candidates: (recipe: Recipe, need: Need, random: Random) => Candidates;
}

export function isAtLeast(level: Level, least: Level): boolean {
  return LEVELS.indexOf(level) >= LEVELS.indexOf(least);
}

/** Some techniques, less the steps of one name. */
export function without(techniques: readonly Technique[], name: string): Technique[] {
  return techniques.flatMap((each) => {
    if (!each.names.includes(name)) return each;
    return each.names.length > 1 ? (each.without?.(name) ?? []) : [];
  });
}

/** A puzzle that the level finishes with a technique, and its other named techniques do not. */
export function aimAt(logic: Logic, name: string, level: Level): Aim {
  const { techniques, whatIfs } = toolkitOf(logic, level);
  return {
    // A puzzle that took a what-if as well would defeat the others whether or not it needed this technique.
    enough: { techniques, whatIfs: name === WHAT_IF ? whatIfs : [] },
    tooFew: { techniques: without(techniques, name), whatIfs: [] },
  };
}

/** The first so many candidates. */
export function* firstOf(candidates: Candidates, most: number, onEach?: () => void): Candidates {
  let left = most;
  for (const solved of candidates) {
    yield solved;
    onEach?.();
    if (--left <= 0) return;
  }
}
