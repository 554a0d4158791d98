import { expect } from '@playwright/test';
import type { Board } from '../../../src/core/board.ts';
import type { Presentation } from '../../../src/core/presentation.ts';
import { vertexPoint } from '../../../src/core/shapes.ts';
import type { Driver } from './driver.ts';

/** Plays the game, or the element if the page has one, by what is on the screen and by the mouse. */
export class Player {
  private readonly driver: Driver;

  constructor(driver: Driver) {
    this.driver = driver;
  }

  /** The lines and crosses on the board, or null while there is no board. */
  marks() {
    return this.driver.evaluate(() => {
      const root = document.querySelector('throughline-puzzle')?.shadowRoot ?? document;
      const marks = root.querySelector('.stage .board')?.querySelectorAll('.line, .cross');
      return marks ? Array.from(marks, (mark) => mark.getAttribute('points')) : null;
    }, null);
  }

  message() {
    return this.driver.evaluate(() => {
      const root = document.querySelector('throughline-puzzle')?.shadowRoot ?? document;
      return root.querySelector('.message')?.textContent ?? '';
    }, null);
  }

  async expectMessage(text: string) {
    await expect.poll(() => this.message()).toContain(text);
  }

  async press(name: string) {
    const middle = () =>
      this.driver.evaluate(async (label) => {
        await document.fonts.ready;
        const root = document.querySelector('throughline-puzzle')?.shadowRoot ?? document;
        const button = Array.from(root.querySelectorAll('button')).find(
          (each) => each.textContent === label && each.getAttribute('aria-disabled') !== 'true',
        );
        button?.scrollIntoView({ block: 'nearest' });
        const box = button?.getBoundingClientRect();
        return box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [];
      }, name);
    await expect.poll(middle, { message: `a button named ${name}` }).toHaveLength(1);
    await this.driver.drag(await middle());
  }

  async draw(board: Board, path: readonly number[]) {
    const onScreen = await this.driver.evaluate(
      async (points) => {
        await document.fonts.ready;
        const root = document.querySelector('throughline-puzzle')?.shadowRoot ?? document;
        const svg = root.querySelector('.stage .board') as SVGSVGElement;
        svg.scrollIntoView({ block: 'nearest' });
        return points.map((point) => {
          const { x, y } = new DOMPoint(point.x * 100, point.y * 100).matrixTransform(
            svg.getScreenCTM() ?? undefined,
          );
          return { x, y };
        });
      },
      path.map((vertex) => vertexPoint(board, vertex)),
    );
    await this.driver.drag(onScreen);
  }

  /** Presses Hint until it makes its marks on an empty board. */
  async takeHint({ correctPart }: Presentation) {
    if (!correctPart) {
      await this.press('Hint');
      await this.expectMessage('Press Hint again to see why');
      await this.press('Hint');
      await expect.poll(() => this.message()).not.toContain('Press Hint again to see why');
    }
    await this.press('Hint');
    await expect.poll(async () => (await this.marks())?.length).toBeGreaterThan(0);
  }
}
