import { DOTS } from '../../../../core/board.ts';
import type { Board } from '../../../../core/genre.ts';
import { isOnBoard, nearestEdge } from '../../../../core/geometry.ts';
import { LINE, marksWithLines } from '../../../../core/marks.ts';
import { draftOf } from '../../../../game/state/draft.ts';
import { EDGE_GESTURES } from '../../../../genres/shared/view/edge-gestures.ts';
import { sidesBetween } from '../../../../grid/cell-graph.ts';
import { NONE } from '../../../../grid/graph.ts';
import type { Point } from '../../../../grid/polygons.ts';
import type { EdgeInput } from '../../../board/config.ts';
import { Drag } from '../../../board/drag.ts';
import { Stroke } from '../../../board/stroke.ts';
import { withWallToggled } from './tools.ts';

/** Walls run from corner to corner, so they are drawn as a Slitherlink's lines are, on a board of the same size. */
export class WallStroke {
  private readonly board: Board;
  private readonly start: Point;
  private readonly stroke: Stroke;
  /** For each edge of the board, the edge between corners that crosses it. A warp has none. */
  private readonly crossing: readonly number[];

  constructor(board: Board, start: Point, slop: number) {
    const { genre, mesh, graph } = board;
    const corners = { ...board, genre: { ...genre, playsOn: DOTS }, graph: mesh.dots, walls: [] };
    this.board = board;
    this.start = start;
    this.crossing = Array.from(
      graph.from,
      (from, edge) =>
        sidesBetween(mesh, graph.cellUnder(from), graph.cellUnder(graph.to[edge])).at(0) ?? NONE,
    );
    const marks = marksWithLines(
      corners.graph,
      board.walls.map((wall) => this.crossing[wall]),
    );
    const context = { board: corners, marks, mark: LINE, anchors: [] };
    this.stroke = new Stroke(EDGE_GESTURES, context, start, slop);
  }

  /** The edges at which a wall goes up or comes down. Until the stroke takes a step, it is a tap on the nearest. */
  get toggled(): number[] {
    const { graph, walls } = this.board;
    const { marks } = this.stroke;
    if (!this.hasStepped)
      return [nearestEdge(this.board, this.start)].filter(
        (edge) => edge !== NONE && !graph.isWarp(edge),
      );
    return [...this.crossing.keys()].filter(
      (edge) =>
        graph.isOpen(edge) &&
        !graph.isWarp(edge) &&
        (marks[this.crossing[edge]] === LINE) !== walls.includes(edge),
    );
  }

  get hasStepped(): boolean {
    return this.stroke.order.length > 0;
  }

  moveTo(point: Point): void {
    this.stroke.moveTo(point);
  }
}

/** A drag along the grid puts up a run of walls, or takes one down. */
export class WallDrag extends Drag {
  private building: { readonly input: EdgeInput; readonly stroke: WallStroke } | undefined;

  override get isDown(): boolean {
    return super.isDown || this.building !== undefined;
  }

  override press(start: Point, slop: number, isSecondary: boolean): void {
    const { board, input } = this.target.config();
    if (input?.kind !== 'edges') return super.press(start, slop, isSecondary);
    if (!this.isDown && isOnBoard(board, start))
      this.building = { input, stroke: new WallStroke(board, start, slop) };
  }

  override moveThrough(points: readonly Point[]): void {
    const stroke = this.building?.stroke;
    if (!stroke) return super.moveThrough(points);
    for (const point of points) stroke.moveTo(point);
    if (!stroke.hasStepped) return;
    const config = this.target.config();
    const { board } = stroke.toggled.reduce(withWallToggled, draftOf(config.board));
    this.target.draw({ ...config, board });
  }

  override release(): void {
    const held = this.building;
    if (!held) return super.release();
    this.cancel();
    held.input.onEdges(held.stroke.toggled);
  }

  /** A press that is taken away before its first step was no tap. */
  override finish(): void {
    if (!this.building) super.finish();
    else if (this.building.stroke.hasStepped) this.release();
    else this.cancel();
  }

  override cancel(): void {
    if (!this.building) return super.cancel();
    this.building = undefined;
    this.target.draw(this.target.config());
  }
}
