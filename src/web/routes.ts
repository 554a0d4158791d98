import { signal } from '@preact/signals';
import type { Preset } from '../core/genre.ts';
import type { Player } from '../core/player.ts';
import { presetById } from '../game/presets.ts';
import { PLAYERS } from '../genres/players.ts';
import { settings } from './storage.ts';

/** Routes live in the fragment, so that the site works from any folder of any static host. */
export type Route =
  | { readonly screen: 'home'; readonly unknown: boolean }
  | { readonly screen: 'play'; readonly player: Player; readonly preset: Preset }
  | { readonly screen: 'guide'; readonly player: Player; readonly technique: string | undefined }
  | { readonly screen: 'statistics'; readonly player: Player };

function lastPreset({ genre }: Player): Preset {
  return presetById(genre, settings.peek().presets[genre.name]) ?? genre.defaultPreset;
}

function readRoute(): Route {
  const [name = '', page, detail] = location.hash.split('/').slice(1).filter(Boolean);
  const player = PLAYERS.find(({ genre }) => genre.name === name);
  if (!player) return { screen: 'home', unknown: name !== '' };
  if (page === 'guide') return { screen: 'guide', player, technique: detail };
  if (page === 'statistics') return { screen: 'statistics', player };
  const preset = page === undefined ? lastPreset(player) : presetById(player.genre, page);
  return preset ? { screen: 'play', player, preset } : { screen: 'home', unknown: true };
}

export function addressOf({ genre }: Player, ...rest: string[]): string {
  return ['#', genre.name, ...rest].join('/');
}

export const route = signal(readRoute());
addEventListener('hashchange', () => (route.value = readRoute()));
