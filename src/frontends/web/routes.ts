import type { Board } from '../../core/board.ts';
import type { Genre, Preset } from '../../core/genre.ts';
import { isLinkPath, readLinkPath, writeLinkPath } from '../../formats/text/link.ts';
import { attempt, type Reading } from '../../formats/text/reading.ts';
import { STAGES, type CoursePlace } from '../../game/coach/progress.ts';
import { DAILY, isDay, type Day } from '../../game/state/daily.ts';
import { presetById } from '../../game/state/presets.ts';
import { GENRES } from '../../genres/registry.ts';

/** A board to play. With neither a preset nor a day, it is the last preset or today's daily. */
export type PlayRoute =
  | {
      readonly screen: 'play';
      readonly genre: Genre;
      readonly preset?: Preset | undefined;
      /** The player pressed New to come here. No address holds this. */
      readonly wantsNew?: boolean;
    }
  | { readonly screen: 'play-daily'; readonly genre: Genre; readonly day?: Day | undefined }
  | ({ readonly screen: 'play-link' } & Pick<Reading, 'board' | 'marks'>)
  | { readonly screen: 'play-test'; readonly board: Board }
  | { readonly screen: 'play-course'; readonly genre: Genre; readonly technique: string };

/** Routes live in the fragment, so that the site works from any folder of any static host. */
export type Route =
  | PlayRoute
  | { readonly screen: 'home'; readonly fault?: string }
  | { readonly screen: 'lab' | 'open' | 'print' | 'unfinished' }
  | {
      readonly screen: 'edit' | 'statistics' | 'daily' | 'course' | 'tutorial';
      readonly genre: Genre;
    }
  | { readonly screen: 'lesson'; readonly genre: Genre; readonly technique: string }
  /** Without a technique, the drills are mixed. */
  | { readonly screen: 'drills'; readonly genre: Genre; readonly technique?: string | undefined }
  | { readonly screen: 'review'; readonly of: PlayRoute }
  | { readonly screen: 'edit-link'; readonly board: Board }
  | { readonly screen: 'guide'; readonly genre: Genre; readonly technique?: string | undefined };

const NOWHERE: Route = {
  screen: 'home',
  fault: 'There is no game or size at that address. Choose one below.',
};

const STAGE_SCREENS = { lesson: 'lesson', drills: 'drills', puzzle: 'play-course' } as const;

export function isPlay(route: Route): route is PlayRoute {
  return route.screen.startsWith('play');
}

export function courseRoute(genre: Genre, { technique, stage }: CoursePlace): Route {
  return { screen: STAGE_SCREENS[stage], genre, technique };
}

export function genreOf(route: Route): Genre | undefined {
  if (route.screen === 'review') return genreOf(route.of);
  return 'board' in route ? route.board.genre : 'genre' in route ? route.genre : undefined;
}

function linkRoute(path: string, use: string | undefined): Route {
  const reading = attempt(() => readLinkPath(path, GENRES));
  if (reading instanceof Error)
    return {
      screen: 'home',
      fault: `That link cannot be opened: ${reading.message}. Your saved games are untouched.`,
    };
  return use
    ? { screen: use === 'edit' ? 'edit-link' : 'play-test', board: reading.board }
    : { screen: 'play-link', ...reading };
}

function dailyRoute(genre: Genre, day: string | undefined, today: Day): Route {
  if (day !== undefined && !isDay(day)) return NOWHERE;
  if (day !== undefined && day > today)
    return { screen: 'home', fault: 'That daily puzzle’s day has not come yet.' };
  return { screen: 'play-daily', genre, day };
}

function learnRoute(genre: Genre, technique: string | undefined, name: string = 'lesson'): Route {
  const stage = STAGES.find((each) => each === name);
  if (technique === undefined) return { screen: 'course', genre };
  return stage && /^[a-z-]+$/.test(technique) ? courseRoute(genre, { technique, stage }) : NOWHERE;
}

export function genreNamed(name: string | undefined): Genre | undefined {
  return GENRES.find((genre) => genre.name === name);
}

export function routeOf(address: string, today: Day): Route {
  const path = address.replace(/^#\/?/, '');
  if (path.startsWith('review/')) {
    const of = routeOf(path.replace(/^(review\/)+/, ''), today);
    return isPlay(of) ? { screen: 'review', of } : of.screen === 'home' ? of : NOWHERE;
  }
  const [, use, link = path] = /^(edit|test)\/(.*)/.exec(path) ?? [];
  if (isLinkPath(link)) return linkRoute(link.replace(/\.$/, ''), use);
  const [name = '', page, detail, stage] = path.split('/').filter(Boolean);
  if (name === '') return { screen: 'home' };
  if (name === 'lab' || name === 'open' || name === 'print' || name === 'unfinished')
    return { screen: name };
  if (name === 'daily' || name === 'edit')
    return { screen: name, genre: genreNamed(page) ?? GENRES[0] };
  const genre = genreNamed(name);
  if (!genre) return NOWHERE;
  if (page === DAILY) return dailyRoute(genre, detail, today);
  if (page === 'guide') return { screen: 'guide', genre, technique: detail };
  if (page === 'statistics' || page === 'tutorial' || page === 'drills')
    return { screen: page, genre };
  if (page === 'learn') return learnRoute(genre, detail, stage);
  const preset = presetById(genre, page);
  return preset || page === undefined ? { screen: 'play', genre, preset } : NOWHERE;
}

function partsOf(route: Route): (string | undefined)[] {
  switch (route.screen) {
    case 'home':
      return [];
    case 'lab':
    case 'open':
    case 'print':
    case 'unfinished':
      return [route.screen];
    case 'edit':
    case 'daily':
      return [route.screen, route.genre.name];
    case 'edit-link':
      return ['edit', writeLinkPath(route.board)];
    case 'play':
      return [route.genre.name, route.preset?.id];
    case 'play-daily':
      return [route.genre.name, DAILY, route.day];
    case 'play-link':
      return [writeLinkPath(route.board, route.marks)];
    case 'play-test':
      return ['test', writeLinkPath(route.board)];
    case 'guide':
      return [route.genre.name, route.screen, route.technique];
    case 'statistics':
    case 'tutorial':
      return [route.genre.name, route.screen];
    case 'course':
      return [route.genre.name, 'learn'];
    case 'lesson':
      return [route.genre.name, 'learn', route.technique];
    case 'drills':
      return [route.genre.name, route.technique && 'learn', route.technique, route.screen];
    case 'play-course':
      return [route.genre.name, 'learn', route.technique, 'puzzle'];
    case 'review':
      return [route.screen, ...partsOf(route.of)];
  }
}

export function addressOf(route: Route): string {
  return `#/${partsOf(route).filter(Boolean).join('/')}`;
}
