// Turns glyphs into clues that keep a genre's rules, where the glyphs allow it.
import type { Genre } from '../core/genre.ts';
import type { Cell } from './cells.ts';
import { guessesAt, type Guess } from './classifier.ts';

/** For each cell with a clue, what it may be. The first guess is the one that is taken. */
export type Labels = ReadonlyMap<number, readonly Guess[]>;

/** The rules may choose between two readings of a glyph, but never give it one less likely than this. */
const LEAST_CHANCE = 0.01;
const MOST_REPAIRS = 8;

/** The cells whose clues break the rules of their genre. */
export function offenders(labels: Labels, { numbers }: Genre): number[] {
  const counts = new Map<number, number>();
  for (const [{ number }] of labels.values()) counts.set(number, (counts.get(number) ?? 0) + 1);
  const isLawful = {
    counts: (number: number) => number <= 4,
    names: (number: number) => counts.get(number) === 2,
    order: (number: number) =>
      counts.get(number) === 1 && (number === 1 || counts.has(number - 1)) && number > 0,
  }[numbers];
  return [...labels].filter(([, [{ number }]]) => !isLawful(number)).map(([cell]) => cell);
}

/** The labels with one glyph read another way, if that leaves fewer offenders. The likeliest such change is taken. */
function repaired(labels: Labels, genre: Genre): Labels | undefined {
  const count = offenders(labels, genre).length;
  if (count === 0 || count > 2 * MOST_REPAIRS) return undefined;
  const changes = [...labels]
    .flatMap(([cell, guesses]) => guesses.slice(1).map((guess) => ({ cell, guess, guesses })))
    .filter(({ guess }) => guess.chance >= LEAST_CHANCE)
    .toSorted((first, second) => second.guess.chance - first.guess.chance);
  for (const { cell, guess, guesses } of changes) {
    const changed = new Map(labels).set(cell, [
      guess,
      ...guesses.filter((other) => other !== guess),
    ]);
    if (offenders(changed, genre).length < count) return changed;
  }
  return undefined;
}

export function glyphLabels(
  cells: readonly Cell[],
  genre: Genre,
  kind: 'number' | 'letter',
): Labels {
  let labels: Labels = new Map(
    cells.flatMap(({ glyph }, cell) => (glyph ? [[cell, guessesAt(glyph, kind)] as const] : [])),
  );
  for (let next = repaired(labels, genre); next; next = repaired(labels, genre)) labels = next;
  return labels;
}
