import type { Genre } from '../core/genre.ts';
import type { Setter } from '../engine/setting/setter.ts';
import { GENRES } from './engines.ts';
import { setter as numberlink } from './numberlink/setter.ts';
import { setter as slitherlink } from './slitherlink/setter.ts';
import { setter as thread } from './thread/setter.ts';

/** In the order of the engines. They are listed apart, so that only the editor loads them. */
const SETTERS: readonly Setter[] = [slitherlink, numberlink, thread];

export function setterFor(genre: Genre): Setter {
  return SETTERS[GENRES.indexOf(genre)];
}
