import { signal } from '@preact/signals';
import type { Board } from '../core/board.ts';
import type { Preset } from '../core/genre.ts';
import type { Marks } from '../core/marks.ts';
import type { Player } from '../core/player.ts';
import { isLinkPath, readLinkPath, writeLinkPath } from '../formats/link.ts';
import { attempt } from '../formats/reading.ts';
import { isDay } from '../game/daily.ts';
import { presetById } from '../game/presets.ts';
import { GENRES, playerFor, PLAYERS } from '../genres/players.ts';
import { DAILY, dailySource, linkSource, presetSource, type Source } from './play/source.ts';
import { settings } from './storage.ts';
import { lookAtDate, today } from './today.ts';

/** Routes live in the fragment, so that the site works from any folder of any static host. */
export type Route =
  | { readonly screen: 'home'; readonly fault?: string }
  | { readonly screen: 'lab' | 'open' | 'print' }
  | { readonly screen: 'edit'; readonly player: Player; readonly given?: Board }
  | { readonly screen: 'play'; readonly player: Player; readonly source: Source }
  | { readonly screen: 'guide'; readonly player: Player; readonly technique: string | undefined }
  | { readonly screen: 'statistics' | 'daily'; readonly player: Player };

const NOWHERE: Route = {
  screen: 'home',
  fault: 'There is no game or size at that address. Choose one below.',
};

function lastPreset({ genre }: Player): Preset {
  return presetById(genre, settings.peek().presets[genre.name]) ?? genre.defaultPreset;
}

function linkRoute(path: string, edits: boolean): Route {
  const reading = attempt(() => readLinkPath(path, GENRES));
  if (reading instanceof Error)
    return {
      screen: 'home',
      fault: `That link cannot be opened: ${reading.message}. Your saved games are untouched.`,
    };
  const player = playerFor(reading.board.genre);
  return edits
    ? { screen: 'edit', player, given: reading.board }
    : { screen: 'play', player, source: linkSource(reading) };
}

function dailyRoute(player: Player, day: string | undefined): Route {
  lookAtDate();
  if (day !== undefined && !isDay(day)) return NOWHERE;
  if (day !== undefined && day > today.peek())
    return { screen: 'home', fault: 'That daily puzzle’s day has not come yet.' };
  return { screen: 'play', player, source: dailySource(player.genre, day ?? today.peek()) };
}

function playerNamed(name: string | undefined): Player | undefined {
  return PLAYERS.find(({ genre }) => genre.name === name);
}

function readRoute(): Route {
  const path = location.hash.replace(/^#\/?/, '');
  const link = path.replace(/^edit\//, '');
  if (isLinkPath(link)) return linkRoute(link.replace(/\.$/, ''), link !== path);
  const [name = '', page, detail] = path.split('/').filter(Boolean);
  if (name === '') return { screen: 'home' };
  if (name === 'lab' || name === 'open' || name === 'print') return { screen: name };
  if (name === DAILY) return { screen: 'daily', player: playerNamed(page) ?? PLAYERS[0] };
  if (name === 'edit') return { screen: name, player: playerNamed(page) ?? PLAYERS[0] };
  const player = playerNamed(name);
  if (!player) return NOWHERE;
  if (page === DAILY) return dailyRoute(player, detail);
  if (page === 'guide') return { screen: 'guide', player, technique: detail };
  if (page === 'statistics') return { screen: 'statistics', player };
  const preset = page === undefined ? lastPreset(player) : presetById(player.genre, page);
  return preset ? { screen: 'play', player, source: presetSource(player.genre, preset) } : NOWHERE;
}

export function addressOf({ genre }: Player, ...rest: string[]): string {
  return ['#', genre.name, ...rest].join('/');
}

export function addressOfBoard(board: Board, marks?: Marks): string {
  return `#/${writeLinkPath(board, marks)}`;
}

export function addressOfEditor(board: Board): string {
  return `#/edit/${writeLinkPath(board)}`;
}

export const route = signal(readRoute());
let lastBoard: { player: Player; address: string } | undefined;

/** The board that a game's other pages lead back to. */
export function addressOfLastBoard(player: Player): string {
  return lastBoard?.player === player ? lastBoard.address : addressOf(player);
}

export function rereadRoute(): void {
  route.value = readRoute();
}

addEventListener('hashchange', ({ oldURL }) => {
  const left = route.peek();
  if (left.screen === 'play') lastBoard = { player: left.player, address: new URL(oldURL).hash };
  rereadRoute();
});
