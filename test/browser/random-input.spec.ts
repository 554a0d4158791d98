import { Random } from '../../src/core/random.ts';
import { expect, GENRES, test } from './app.ts';

const ROUNDS = Number(process.env.THROUGHLINE_ROUNDS ?? 1);
const KEYS =
  'ArrowUp ArrowDown ArrowLeft ArrowRight Shift+ArrowDown Shift+ArrowLeft Space Backspace End u u r h h c x t d j a w 1 2 + 0 Control+z'.split(
    ' ',
  );

// The `app` fixture fails a test on any exception in the page.
for (const path of GENRES.flatMap((genre) => [genre, `edit/${genre}`])) {
  test(`random input at ${path} breaks nothing, and a reload then changes nothing`, async ({
    app,
    page,
  }) => {
    test.setTimeout(90_000 * ROUNDS);
    const random = new Random(`random input ${path}`);
    await page.goto(`${app.site}#/${path}`);
    const box = (await app.board.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
    const point = () => ({
      x: box.x + random.fraction() * box.width,
      y: box.y + random.fraction() * box.height,
    });
    const drawn = () =>
      page
        .locator('.stage .board :is(.line, .cross, .wall, .clue, .done-clue, .broken-clue)')
        .evaluateAll((all) => all.map(({ outerHTML }) => outerHTML));
    for (let round = 0; round < ROUNDS; round++) {
      for (let step = 0; step < 50; step++) {
        const kind = random.below(10);
        if (kind < 5) await app.keys(random.pick(KEYS));
        else if (kind < 9)
          await app.dragOnScreen(
            Array.from({ length: random.between(1, 3) }, point),
            random.chance(0.2) ? 'right' : 'left',
          );
        else await random.pick(await page.locator('.buttons button').all()).dispatchEvent('click');
      }
      // A hint or an editor's command may still be on its way, and leaving the screen drops it.
      const leaveAndReturn = async (reloads: boolean) => {
        await page.getByRole('link', { name: 'All games' }).click();
        if (reloads) await page.reload();
        await page.goto(`${app.site}#/${path}`);
        await expect(app.board).toBeVisible();
        return drawn();
      };
      expect(await leaveAndReturn(false)).toEqual(await leaveAndReturn(true));
      await expect(app.message).not.toContainText(/could not|did not work|set aside/);
    }
  });
}
