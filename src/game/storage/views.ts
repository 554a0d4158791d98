import * as v from 'valibot';
import { hash } from '../../core/hash.ts';
import type { Entry, Repository } from './repository.ts';

const MOST_KEPT = 30;

const viewSchema = v.object({
  /** Whose board it is: a slot's or an editor's. */
  name: v.string(),
  tool: v.optional(v.string()),
  /** The puzzle that the rest belongs to. */
  puzzle: v.optional(v.string()),
  zoom: v.optional(
    v.object({ x: v.number(), y: v.number(), scale: v.pipe(v.number(), v.gtValue(0)) }),
  ),
  /** Each edge's colour of strand, as a list in a link is written. */
  colours: v.optional(v.string()),
});

/** How a board was last being looked at, on this device. */
export type SavedView = v.InferOutput<typeof viewSchema>;

export const VIEWS_ENTRY: Entry<readonly SavedView[]> = {
  key: 'views',
  codec: {
    encode: (views) => ({ views }),
    decode: (json) => v.parse(v.object({ views: v.array(viewSchema) }), json).views,
  },
};

/** The slot of a tiled board that has no name lists all its dots, which would fill the storage. */
const LONGEST_NAME = 20_000;

function shortened(name: string): string {
  return name.length > LONGEST_NAME ? `#${hash(name)}` : name;
}

/** Only the tool carries over from another puzzle. */
export function readView(
  repository: Repository,
  name: string,
  puzzle: string | undefined,
): SavedView {
  const view = repository.read(VIEWS_ENTRY)?.find((each) => each.name === shortened(name));
  return view && view.puzzle === puzzle ? { ...view, name } : { name, puzzle, tool: view?.tool };
}

export function writeView(repository: Repository, view: SavedView): void {
  const { name, puzzle } = view;
  const textOf = ({ tool, zoom, colours }: SavedView): string =>
    JSON.stringify([tool, zoom, colours]);
  if (textOf(view) === textOf(readView(repository, name, puzzle))) return;
  const others =
    repository.read(VIEWS_ENTRY)?.filter((each) => each.name !== shortened(name)) ?? [];
  repository.write(VIEWS_ENTRY, [...others, { ...view, name: shortened(name) }].slice(-MOST_KEPT));
}
