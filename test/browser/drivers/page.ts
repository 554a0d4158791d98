import type { Driver } from './driver.ts';

/** What a page of Playwright's and one of Puppeteer's have in common. */
interface Page {
  goto(address: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  readonly mouse: {
    move(x: number, y: number): Promise<void>;
    down(): Promise<void>;
    up(): Promise<void>;
  };
}

export function driverOfPage(page: Page): Driver {
  return {
    open: (address) => page.goto(address),
    reload: () => page.reload(),
    evaluate: <Given, Result>(script: (given: Given) => Result | Promise<Result>, given: Given) =>
      page.evaluate(`(${String(script)})(${JSON.stringify(given)})`) as Promise<Result>,
    async drag([start, ...rest]) {
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
  };
}
