import type { Point } from '../../../src/grid/polygons.ts';

/** The little that a test needs in order to run in any browser. */
export interface Driver {
  open(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  /** Runs a function in the page. It is sent as text, so it can use only its argument. */
  evaluate<Given, Result>(
    script: (given: Given) => Result | Promise<Result>,
    given: Given,
  ): Promise<Result>;
  /** Presses the mouse at the first point, moves it through the rest, and lets go. */
  drag(points: readonly Point[]): Promise<void>;
}

/** Starts a browser, lends it out, and leaves no process or file behind. */
export type WithDriver = (use: (driver: Driver) => Promise<void>) => Promise<void>;
