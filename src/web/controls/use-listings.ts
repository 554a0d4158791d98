import { isLinkPath } from '../../formats/link.ts';
import { presetById } from '../../game/presets.ts';
import { inBatches } from '../../storage/archive.ts';
import { partsOf, type KeyParts } from '../../storage/entries.ts';
import { gamesEntry } from '../../storage/games.ts';
import { listingsOf, type Listing } from '../../storage/listings.ts';
import { readResults } from '../../storage/results.ts';
import { useServices } from '../services.ts';
import { useTask } from './use-task.ts';

export interface PlacedListing extends Listing, KeyParts {
  readonly key: string;
  /** Its place among the slot's games. */
  readonly index: number;
}

export type IsListed = (listing: Listing, slot: string) => boolean;

/** The saved games that pass a test, wherever they are stored, and kept up to date. Those that have had the most time come first. */
export function useListings(isListed: IsListed): readonly PlacedListing[] | undefined {
  const { repository, archive } = useServices();

  const placed = (key: string, listings: readonly Listing[]): PlacedListing[] => {
    const parts = partsOf(key);
    if (!parts) return [];
    const { genre, slot } = parts;
    const isPreset = !isLinkPath(slot) && presetById(genre, slot);
    // Another copy of a puzzle may have been solved since.
    const solves = isPreset ? readResults(repository, genre, slot) : [];
    const solved = new Set(solves.flatMap(({ id, time }) => (time === undefined ? [] : id)));
    return listings
      .map((listing, index) => ({ ...listing, ...parts, key, index }))
      .filter((listing) => !solved.has(listing.id) && isListed(listing, slot));
  };

  return useTask<readonly PlacedListing[]>(async (signal, report) => {
    const byKey = new Map<string, PlacedListing[]>();
    const sorted = (): PlacedListing[] =>
      [...byKey.values()].flat().toSorted((first, second) => second.elapsed - first.elapsed);
    const textAt = (key: string): string =>
      JSON.stringify(byKey.get(key) ?? [], ['id', 'elapsed', 'index']);
    /** Returns whether the list has changed. */
    const reread = (key: string): boolean => {
      const [parts, before] = [partsOf(key), textAt(key)];
      if (parts?.kind !== 'game') return false;
      const saved = repository.read(gamesEntry(parts.genre, parts.slot));
      byKey.set(key, placed(key, listingsOf(parts.slot, saved)));
      return textAt(key) !== before;
    };

    const stale = new Set(repository.texts.keys().filter((key) => partsOf(key)?.kind === 'game'));
    let onChange = (key: string): unknown => stale.add(key);
    signal.addEventListener(
      'abort',
      repository.subscribeToAll((key) => partsOf(key)?.kind === 'game' && onChange(key)),
    );
    for (const [key, listings] of await archive.listings()) byKey.set(key, placed(key, listings));
    onChange = (key) => archive.using([key], () => reread(key) && report(sorted()));
    for (const keys of inBatches([...stale])) await archive.using(keys, () => keys.forEach(reread));
    return sorted();
  }, []).value;
}
