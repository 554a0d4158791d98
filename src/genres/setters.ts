import type { Genre } from '../core/genre.ts';
import type { Setting } from '../engine/setting/setting.ts';
import { GENRES } from './engines.ts';
import { setting as numberlink } from './numberlink/setting.ts';
import { setting as slitherlink } from './slitherlink/setting.ts';
import { setting as thread } from './thread/setting.ts';

/** In the order of the engines. They are listed apart, so that only the editor loads them. */
const SETTINGS: readonly Setting[] = [slitherlink, numberlink, thread];

export function settingFor(genre: Genre): Setting {
  return SETTINGS[GENRES.indexOf(genre)];
}
