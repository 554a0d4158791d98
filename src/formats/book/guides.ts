import { isSquare, type Board } from '../../core/board.ts';
import { readDiagram } from '../../core/diagram.ts';
import type { Genre } from '../../core/genre.ts';
import type { Guide } from '../../core/guide.ts';
import { emptyMarks, type Marks } from '../../core/marks.ts';
import type { Presentation } from '../../core/presentation.ts';
import { loadGuide, loadPresentation } from '../../genres/registry.ts';
import { readLinkPath } from '../text/link.ts';
import { boardsIn, type Book } from './book.ts';

/** What a book takes from a genre's presentation and its guide. */
type GenreGuide = Pick<
  Presentation,
  'goal' | 'tiledGoal' | 'tilingRule' | 'connectorRules' | 'appearance'
> &
  Pick<Guide, 'example' | 'tiledExample' | 'lessons' | 'tilings'>;

export type Guides = ReadonlyMap<Genre, GenreGuide>;

export async function guidesFor({ sections }: Pick<Book, 'sections'>): Promise<Guides> {
  const genres = [...new Set(boardsIn(sections).map(({ genre }) => genre))];
  return new Map(
    await Promise.all(
      genres.map(
        async (genre) =>
          [genre, { ...(await loadGuide(genre)), ...(await loadPresentation(genre)) }] as const,
      ),
    ),
  );
}

export function guideTo(guides: Guides, genre: Genre): GenreGuide {
  const guide = guides.get(genre);
  if (!guide) throw new Error(`the guide to ${genre.title} has not been loaded`);
  return guide;
}

/** A solved puzzle to stand for some boards of one genre. It is on squares unless none of them is. */
export function exampleFor(
  guides: Guides,
  boards: readonly Board[],
): { board: Board; marks: Marks } {
  const [{ genre }] = boards;
  const { example, tiledExample } = guideTo(guides, genre);
  if (!tiledExample || boards.some(isSquare)) return readDiagram(genre, example);
  const { board, marks = emptyMarks(board.graph) } = readLinkPath(tiledExample, [genre]);
  return { board, marks };
}
