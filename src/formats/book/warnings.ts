import { counted } from '../../core/words.ts';
import { PAPERS, POINTS_PER_MILLIMETRE, type Design, type Paper } from './book.ts';
import type { FilledGrid } from './pages.ts';

const SMALL_CELL_MILLIMETRES = 7;
/** A book on any other paper is taken to be meant for a print-on-demand service. */
const HOME_PAPERS: readonly Paper[] = ['a4', 'letter'];
/** What Amazon KDP is reported to bind as a paperback. */
const FEWEST_PAGES = 24;
const MOST_PAGES = 828;

export function cellWarning(grid: FilledGrid, section: string): string | undefined {
  const cell = grid.smallestCell;
  if (cell >= SMALL_CELL_MILLIMETRES * POINTS_PER_MILLIMETRE) return undefined;
  const millimetres = (Math.floor((cell / POINTS_PER_MILLIMETRE) * 10) / 10).toFixed(1);
  const found = `The ${cell < grid.cell ? 'smallest ' : ''}cells of ${section} are ${millimetres} mm across, and under ${SMALL_CELL_MILLIMETRES} mm is hard to write in.`;
  return `${found} Larger paper, or fewer to a page, would help.`;
}

export function lengthWarning({ paper, worksheet }: Design, pages: number): string | undefined {
  if (worksheet || HOME_PAPERS.includes(paper)) return undefined;
  if (pages >= FEWEST_PAGES && pages <= MOST_PAGES) return undefined;
  const found = `This ${PAPERS[paper].name} book has ${counted(pages, 'page')}, and print-on-demand services usually bind ${FEWEST_PAGES} to ${MOST_PAGES}.`;
  return pages < FEWEST_PAGES
    ? `${found} More puzzles, or fewer to a page, would help.`
    : `${found} More to a page, or a second volume, would help.`;
}
