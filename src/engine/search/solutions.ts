import type { Verdict } from '../../core/genre.ts';
import { LINE, type Marks } from '../../core/marks.ts';

export interface SearchResult {
  readonly verdict: Verdict;
  /** At most two, with their lines marked and nothing else. */
  readonly solutions: readonly Marks[];
}

/** Gathers different solutions. Two settle the question, so no search looks further. */
export class Solutions {
  private readonly found: Marks[] = [];

  add(marks: Marks): void {
    const lines = marks.slice();
    for (let edge = 0; edge < lines.length; edge++) if (lines[edge] !== LINE) lines[edge] = 0;
    const known = this.found.some((other) => other.every((mark, edge) => mark === lines[edge]));
    if (!known && !this.enough) this.found.push(lines);
  }

  get isEmpty(): boolean {
    return this.found.length === 0;
  }

  get enough(): boolean {
    return this.found.length >= 2;
  }

  /** Only a search that left nothing untried may say `unique` or `none`. */
  outcome(exhaustive: boolean): SearchResult {
    const solutions = this.found;
    if (this.enough) return { verdict: 'multiple', solutions };
    if (!exhaustive) return { verdict: 'unknown', solutions };
    return { verdict: solutions.length === 1 ? 'unique' : 'none', solutions };
  }
}
