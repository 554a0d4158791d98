import { signal } from '@preact/signals';
import type { Board } from '../core/board.ts';
import type { Preset } from '../core/genre.ts';
import type { Marks } from '../core/marks.ts';
import type { Frontend } from '../core/frontend.ts';
import { isLinkPath, readLinkPath, writeLinkPath } from '../formats/link.ts';
import { attempt } from '../formats/reading.ts';
import { isDay } from '../game/daily.ts';
import { presetById } from '../game/presets.ts';
import { GENRES, frontendFor, FRONTENDS } from '../genres/frontends.ts';
import { DAILY, dailySource, linkSource, presetSource, type Source } from './play/source.ts';
import { settings } from './storage.ts';
import { lookAtDate, today } from './today.ts';

/** Routes live in the fragment, so that the site works from any folder of any static host. */
export type Route =
  | { readonly screen: 'home'; readonly fault?: string }
  | { readonly screen: 'lab' | 'open' | 'print' }
  | { readonly screen: 'edit'; readonly frontend: Frontend; readonly given?: Board }
  | { readonly screen: 'play'; readonly frontend: Frontend; readonly source: Source }
  | {
      readonly screen: 'guide';
      readonly frontend: Frontend;
      readonly technique: string | undefined;
    }
  | { readonly screen: 'statistics' | 'daily'; readonly frontend: Frontend };

const NOWHERE: Route = {
  screen: 'home',
  fault: 'There is no game or size at that address. Choose one below.',
};

function lastPreset({ genre }: Frontend): Preset {
  return presetById(genre, settings.peek().presets[genre.name]) ?? genre.defaultPreset;
}

function linkRoute(path: string, edits: boolean): Route {
  const reading = attempt(() => readLinkPath(path, GENRES));
  if (reading instanceof Error)
    return {
      screen: 'home',
      fault: `That link cannot be opened: ${reading.message}. Your saved games are untouched.`,
    };
  const frontend = frontendFor(reading.board.genre);
  return edits
    ? { screen: 'edit', frontend, given: reading.board }
    : { screen: 'play', frontend, source: linkSource(reading) };
}

function dailyRoute(frontend: Frontend, day: string | undefined): Route {
  lookAtDate();
  if (day !== undefined && !isDay(day)) return NOWHERE;
  if (day !== undefined && day > today.peek())
    return { screen: 'home', fault: 'That daily puzzle’s day has not come yet.' };
  return { screen: 'play', frontend, source: dailySource(frontend.genre, day ?? today.peek()) };
}

function frontendNamed(name: string | undefined): Frontend | undefined {
  return FRONTENDS.find(({ genre }) => genre.name === name);
}

function readRoute(): Route {
  const path = location.hash.replace(/^#\/?/, '');
  const link = path.replace(/^edit\//, '');
  if (isLinkPath(link)) return linkRoute(link.replace(/\.$/, ''), link !== path);
  const [name = '', page, detail] = path.split('/').filter(Boolean);
  if (name === '') return { screen: 'home' };
  if (name === 'lab' || name === 'open' || name === 'print') return { screen: name };
  if (name === DAILY) return { screen: 'daily', frontend: frontendNamed(page) ?? FRONTENDS[0] };
  if (name === 'edit') return { screen: name, frontend: frontendNamed(page) ?? FRONTENDS[0] };
  const frontend = frontendNamed(name);
  if (!frontend) return NOWHERE;
  if (page === DAILY) return dailyRoute(frontend, detail);
  if (page === 'guide') return { screen: 'guide', frontend, technique: detail };
  if (page === 'statistics') return { screen: 'statistics', frontend };
  const preset = page === undefined ? lastPreset(frontend) : presetById(frontend.genre, page);
  return preset
    ? { screen: 'play', frontend, source: presetSource(frontend.genre, preset) }
    : NOWHERE;
}

export function addressOf({ genre }: Frontend, ...rest: string[]): string {
  return ['#', genre.name, ...rest].join('/');
}

export function addressOfBoard(board: Board, marks?: Marks): string {
  return `#/${writeLinkPath(board, marks)}`;
}

export function addressOfEditor(board: Board): string {
  return `#/edit/${writeLinkPath(board)}`;
}

export const route = signal(readRoute());
let lastBoard: { frontend: Frontend; address: string } | undefined;

/** The board that a game's other pages lead back to. */
export function addressOfLastBoard(frontend: Frontend): string {
  return lastBoard?.frontend === frontend ? lastBoard.address : addressOf(frontend);
}

export function rereadRoute(): void {
  route.value = readRoute();
}

addEventListener('hashchange', ({ oldURL }) => {
  const left = route.peek();
  if (left.screen === 'play')
    lastBoard = { frontend: left.frontend, address: new URL(oldURL).hash };
  rereadRoute();
});
