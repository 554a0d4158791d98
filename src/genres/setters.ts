import type { Genre } from '../core/genre.ts';
import type { Setter } from '../engine/setting/setter.ts';
import type { GenreName } from './engines.ts';
import { setter as numberlink } from './numberlink/setter.ts';
import { setter as slitherlink } from './slitherlink/setter.ts';
import { setter as thread } from './thread/setter.ts';

/** They are listed apart from the engines, so that only the editor loads them. */
const SETTERS: Readonly<Record<GenreName, Setter>> = { slitherlink, numberlink, thread };

export function setterFor(genre: Genre): Setter {
  return SETTERS[genre.name as GenreName];
}
