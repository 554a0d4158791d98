import { fromBoardData, type Board } from '../../src/core/board.ts';
import { readDiagram } from '../../src/core/diagram.ts';
import { readExample } from '../../src/core/tiled-picture.ts';
import { CROSS, LINE, UNKNOWN, type Marks } from '../../src/core/marks.ts';
import { edgeMiddle, vertexPoint } from '../../src/core/shapes.ts';
import { engineFor } from './genres.ts';
import { loadGuide } from '../../src/genres/registry.ts';
import { expect, type App } from './app.ts';

/** In a lesson, one tap makes a line and two make a cross, unless only crosses are wanted. */
export function tapsFor(deduced: Marks) {
  return deduced.includes(LINE) ? deduced : deduced.map(Math.sign);
}

/** The coach as a player meets it. Only each drill's answer is read behind the player's back, from the worker's reply. */
export class Coach {
  readonly app: App;
  readonly genre;
  /** Which of the drills made since the page was loaded is on the board. */
  index = 0;

  constructor(app: App, genre: string) {
    this.app = app;
    this.genre = engineFor(genre).genre;
  }

  get task() {
    return this.app.page.locator('.introduction');
  }

  async open(address: string) {
    await this.app.page.addInitScript(() => {
      const drills: unknown[] = [];
      Object.assign(window, { drills });
      window.Worker = class extends Worker {
        constructor(...parts: ConstructorParameters<typeof Worker>) {
          super(...parts);
          this.addEventListener(
            'message',
            ({ data }) => data.result?.answer && drills.push(data.result),
          );
        }
      };
    });
    await this.app.page.goto(`${this.app.site}#/${address}`);
  }

  async drill() {
    await expect(this.app.board).toBeVisible();
    const made = await this.app.page.waitForFunction(
      (index) => (window as unknown as { drills: unknown[] }).drills[index],
      this.index,
    );
    const drill = await made.jsonValue();
    const board = fromBoardData(drill.puzzle, this.genre);
    const open = [...drill.marks.keys()].filter((edge) => drill.marks[edge] === UNKNOWN);
    const [edge] = [...drill.answer.lines, ...drill.answer.crosses];
    return { ...drill, board, open, edge, mark: drill.answer.lines.length > 0 ? LINE : CROSS };
  }

  async next(name = 'Next') {
    await this.app.page.locator('.buttons').getByRole('button', { name, exact: true }).click();
    this.index++;
    await expect(this.task).toContainText('Use this technique');
  }

  async tap(board: Board, edge: number) {
    await this.app.dragOnScreen(await this.app.onScreen([edgeMiddle(board, edge)]));
  }

  async mark(board: Board, edge: number, mark: number) {
    await this.app.button(mark === LINE ? 'Line' : 'Cross').click();
    await this.tap(board, edge);
  }

  async findTheMove() {
    const { board, edge, mark } = await this.drill();
    await this.mark(board, edge, mark);
    await expect(this.app.message).toContainText('That’s it.');
  }

  async dragAlong(board: Board, vertices: readonly number[]) {
    await this.app.dragOnScreen(
      await this.app.onScreen(vertices.map((at) => vertexPoint(board, at))),
    );
  }

  /** Does one step of the guided puzzle. */
  async followTutorial(step: number) {
    const { tutorial } = await loadGuide(this.genre);
    const { board } = readDiagram(this.genre, tutorial.picture);
    await expect(this.app.message).toContainText(tutorial.steps[step].text);
    for (const run of tutorial.steps[step].runs)
      await this.dragAlong(
        board,
        run.map(([row, column]) => board.graph.vertexAt(row, column)),
      );
  }

  async doLesson(technique: string) {
    const { lessons } = await loadGuide(this.genre);
    const lesson = lessons.find((each) => each.technique === technique);
    for (const [index, { picture }] of (lesson?.examples ?? []).entries()) {
      const { board, deduced } = readExample(this.genre, picture);
      if (index > 0) await this.app.button('Next example').click();
      await expect(this.app.message).toContainText('to find.');
      for (const [edge, taps] of tapsFor(deduced).entries())
        for (let tap = 0; tap < taps; tap++) await this.tap(board, edge);
      await expect(this.app.message).toContainText('That’s it.');
    }
  }
}
