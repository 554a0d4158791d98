import { signal, type Signal } from '@preact/signals';
import type { Genre } from '../core/genre.ts';
import type { Day } from '../game/daily.ts';
import { addressOf, genreOf, routeOf, type Route } from './routes.ts';

/** Keeps the route on show and the browser's address in step. */
export class Router {
  readonly route: Signal<Route>;
  private readonly today: () => Day;
  /** The board that was last on show, as its address named it. */
  private lastBoard: Route | undefined;

  constructor(today: () => Day) {
    this.today = today;
    this.route = signal({ screen: 'home' });
    this.reread();
    addEventListener('hashchange', () => this.reread());
  }

  reread(): void {
    this.show(routeOf(location.hash, this.today()));
  }

  go(route: Route): void {
    history.pushState(null, '', addressOf(route));
    this.show(route);
  }

  /** In place of the current address, so that Back leaves the screen. */
  replace(route: Route): void {
    this.rename(route);
    this.show(route);
  }

  /** Gives what is on show another address, such as one that a reload can safely repeat. */
  rename(route: Route): void {
    history.replaceState(null, '', addressOf(route));
    this.remember(route);
  }

  /** The board that a game's other pages lead back to. */
  boardOf(genre: Genre): Route {
    const { lastBoard } = this;
    return lastBoard && genreOf(lastBoard) === genre ? lastBoard : { screen: 'play', genre };
  }

  private show(route: Route): void {
    this.remember(route);
    this.route.value = route;
  }

  private remember(route: Route): void {
    if (route.screen.startsWith('play')) this.lastBoard = route;
  }
}
