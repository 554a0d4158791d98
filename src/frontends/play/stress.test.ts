import { expect, test } from 'vitest';
import { Player } from '../../../test/support/player.ts';
import { repositoryOf } from '../../../test/support/storage.ts';
import { emptyAnnotations, type Annotations } from '../../core/annotations.ts';
import { allShapes } from '../../core/appearance.ts';
import { isSolved } from '../../core/board.ts';
import { CROSS, emptyMarks, LINE, mistakes, UNKNOWN, type Marks } from '../../core/marks.ts';
import { Random } from '../../core/random.ts';
import { withConclusions } from '../../core/step.ts';
import { generate } from '../../engine/making/generate.ts';
import { actionsOf } from '../../game/state/actions.ts';
import type { ExaminedPuzzle } from '../../game/state/game.ts';
import { annotationsAfter, annotationsOf } from '../../game/state/notation.ts';
import { movesAsPlayed } from '../../game/state/record.ts';
import { Speech } from '../../game/state/speech.ts';
import { NONE } from '../../grid/graph.ts';
import { Stroke } from '../board/stroke.ts';
import { engineFor } from '../library/engines.ts';
import { PRESENTATIONS } from '../library/presentations.ts';

const ROUNDS = Number(process.env.THROUGHLINE_ROUNDS ?? 1);

/** What a player would expect of one puzzle, kept as whole boards and with none of the product's bookkeeping. */
interface Expected {
  readonly puzzle: ExaminedPuzzle;
  boards: Marks[];
  /** The annotations that go with each of those. */
  annotations: Annotations[];
  at: number;
  trial?: number;
  /** The positions that a trial reached, and that Redo brings back as one. */
  guesses: Set<Marks>;
  /** Where the last trial had got to, if it was thrown away. */
  discarded?: { from: number; to: number } | undefined;
  ended: boolean;
}

/** One preset. */
class Model {
  /** The last is in play. Those before it can come back through Undo, and those in `undone` through Redo. */
  games: Expected[] = [];
  undone: Expected[] = [];
  readonly outcomes = new Map<string, 'solved' | 'abandoned'>();

  get game() {
    return this.games[this.games.length - 1];
  }

  get marks() {
    return this.game.boards[this.game.at];
  }

  get annotations() {
    return this.game.annotations[this.game.at];
  }

  begin(game: Expected) {
    if (this.game && !this.game.ended) this.outcomes.set(this.game.puzzle.id, 'abandoned');
    this.games.push(game);
  }

  play(marks: Marks, annotations = this.annotations) {
    const { game } = this;
    if (String([marks, annotations]) === String([this.marks, this.annotations])) return;
    game.boards = [...game.boards.slice(0, ++game.at), marks.slice()];
    game.annotations = [...game.annotations.slice(0, game.at), annotations];
    game.guesses.clear();
    game.discarded = undefined;
    this.undone = [];
    if (!isSolved(game.puzzle.board, marks)) return;
    if (!game.ended) this.outcomes.set(game.puzzle.id, 'solved');
    [game.ended, game.trial] = [true, undefined];
  }

  undo() {
    const { game } = this;
    if (game.at > 0) {
      this.undone = [];
      if (--game.at < (game.trial ?? 0)) this.endTrial();
    } else if (this.games.length > 1) {
      this.undone.push(...this.games.splice(-1));
      if (!this.game.ended) this.outcomes.delete(this.game.puzzle.id);
    }
  }

  redo() {
    const later = this.undone.pop();
    if (later) this.begin(later);
    else if (this.game.at + 1 < this.game.boards.length) {
      if (this.game.guesses.has(this.game.boards[this.game.at + 1])) {
        this.game.trial ??= this.game.at;
        this.game.guesses.clear();
      }
      const { at, discarded } = this.game;
      this.game.at = at === discarded?.from ? discarded.to : at + 1;
      if (at === discarded?.from) this.game.discarded = undefined;
    }
  }

  endTrial() {
    const { game } = this;
    for (const marks of game.boards.slice(Math.max(game.at, game.trial ?? 0) + 1))
      game.guesses.add(marks);
    game.trial = game.discarded = undefined;
  }
}

test.each(PRESENTATIONS)(
  '$genre.title: long random play matches the model, and a reload changes nothing',
  (presentation) => {
    const { genre } = presentation;
    const engine = engineFor(genre.name);
    const random = new Random(`stress ${genre.name}`);
    const presets = genre.presets.slice(0, 2);
    const puzzles = presets.map((preset) =>
      ['a', 'b', 'c'].map((seed) => generate(engine, preset, seed)),
    );
    const { reopen, troubles } = repositoryOf();
    const models = presets.map(() => new Model());
    let [time, dealt, slot] = [0, 0, 0];
    let [player, model] = [new Player(genre, '', reopen(), () => time), models[0]];

    const play = (marks: Marks) => {
      player.play(marks);
      model.play(marks);
    };
    const deal = () => {
      const fresh = {
        id: `puzzle ${dealt++}`,
        verdict: 'unique' as const,
        ...random.pick(puzzles[slot]),
      };
      player.begin(fresh);
      model.undone = [];
      // Undo reaches back as far as the last puzzle that was played.
      model.games.splice(
        0,
        model.games.findLastIndex(({ boards }) => boards.length > 1),
      );
      model.begin({
        puzzle: fresh,
        boards: [emptyMarks(fresh.board.graph)],
        annotations: [emptyAnnotations(fresh.board)],
        guesses: new Set(),
        at: 0,
        ended: false,
      });
    };
    const open = () => {
      player.session.stop();
      player = new Player(genre, presets[slot].id, reopen(), () => time);
      model = models[slot];
      if (!player.game) deal();
    };

    const actions: Record<string, (game: Expected) => void> = {
      stroke({ puzzle: { board } }) {
        const tool = random.pick([LINE, LINE, CROSS]);
        const gestures =
          tool === CROSS || random.chance(0.3)
            ? (presentation.notes ?? presentation.gestures)
            : presentation.gestures;
        const point = () => ({
          x: random.fraction() * board.width,
          y: random.fraction() * board.height,
        });
        const stroke = new Stroke(
          gestures,
          { board, marks: model.marks, mark: tool, anchors: [] },
          point(),
          0.15,
          true,
        );
        for (let moves = random.below(4); moves > 0; moves--) stroke.moveTo(point());
        stroke.release();
        // Whatever is drawn, a path never branches, loops or goes through a wall, and the board can be shown and spoken.
        const broken = presentation.notes
          ? genre.check(board, stroke.marks).map(({ rule }) => rule)
          : [];
        expect(
          broken.filter((rule) =>
            ['branch', 'loop', 'wall', 'mixed-pair', 'out-of-order'].includes(rule),
          ),
        ).toEqual([]);
        expect(
          JSON.stringify([
            allShapes(
              board,
              presentation.appearance(board, stroke.marks, {
                shading: true,
                strands: true,
                autoCrosses: true,
              }),
            ),
            new Speech(presentation, board, stroke.marks).row(0),
          ]),
        ).not.toMatch(/null|NaN|undefined/);
        play(stroke.marks);
      },
      hint({ puzzle: { board, solution = model.marks } }) {
        const wrong = mistakes(model.marks, solution);
        if (wrong.length > 0)
          return play(
            presentation.correctPart?.(board, model.marks, solution) ??
              model.marks.map((mark, edge) => (wrong.includes(edge) ? UNKNOWN : mark)),
          );
        if (isSolved(board, model.marks)) return;
        const hint = engine.hint({ board, marks: model.marks, near: NONE, premise: true });
        const after = hint ? withConclusions(model.marks, hint) : model.marks;
        expect([String(after) === String(model.marks), mistakes(after, solution)]).toEqual([
          false,
          [],
        ]);
        play(after);
      },
      annotate({ puzzle: { board } }) {
        const [place, value] = [random.below(12), random.below(3)];
        player.annotate([place, value]);
        if (presentation.aids.includes('notation') && !isSolved(board, model.marks))
          model.play(model.marks, model.annotations.with(place, value));
      },
      clear({ puzzle: { board } }) {
        player.press('clear');
        if (actionsOf(presentation).includes('clear'))
          model.play(emptyMarks(board.graph), emptyAnnotations(board));
      },
      solve: ({ puzzle: { solution = model.marks } }) => play(solution),
      reveal(game) {
        if (!player.can('reveal')) return;
        if (!game.ended) model.outcomes.set(game.puzzle.id, 'abandoned');
        game.ended = true;
        player.press('reveal');
        model.play(game.puzzle.solution ?? model.marks);
      },
      undo: () => (player.press('undo'), model.undo()),
      redo: () => (player.press('redo'), model.redo()),
      undoAll(game) {
        while (game.at > 0) actions.undo(game);
        expect(player.game?.history.marks).toEqual(emptyMarks(game.puzzle.board.graph));
      },
      trial(game) {
        const keeps = random.chance(0.5);
        const action = game.trial === undefined || keeps ? 'trial' : 'discard';
        if (!player.can(action)) return;
        player.press(action);
        if (game.trial === undefined) return void (game.trial = game.at);
        const [from, to] = [game.trial, game.at];
        if (!keeps) game.at = from;
        model.endTrial();
        if (!keeps && from < to) game.discarded = { from, to };
      },
      new: deal,
      reload() {
        const { elapsed, statistics, game } = player;
        open();
        expect([player.elapsed, player.statistics]).toEqual([elapsed, statistics]);
        expect(player.game?.history).toEqual(game?.history);
      },
      replay({ puzzle: { board } }) {
        const marks = emptyMarks(board.graph);
        const moves = player.game ? movesAsPlayed(player.game.history) : [];
        let isSound = true;
        for (const [edge, before, after] of moves.flatMap(({ changes }) => changes)) {
          isSound &&= marks[edge] === before;
          marks[edge] = after;
        }
        const times = moves.map(({ at = NaN }) => at);
        expect([isSound, marks]).toEqual([true, model.marks]);
        expect(annotationsAfter(board, moves)).toEqual(model.annotations);
        expect(times.every((at, index) => at >= (times[index - 1] ?? 0))).toBe(true);
      },
      preset() {
        slot = 1 - slot;
        open();
      },
    };

    open();
    const names = [
      ...Object.keys(actions),
      ...'annotate annotate stroke stroke stroke stroke hint hint hint undo undo redo'.split(' '),
    ];
    for (let step = 0; step < 1200 * ROUNDS; step++) {
      time += random.below(900);
      const name = random.pick(names);
      actions[name](model.game);
      const { game, statistics } = player;
      expect(String(game && annotationsOf(game)), `step ${step}: ${name}`).toBe(
        String(model.annotations),
      );
      const outcomes = [...model.outcomes.values()];
      expect(
        [game?.id, game?.history.marks, game?.trial, statistics.solved, statistics.abandoned],
        `step ${step}: ${name}`,
      ).toEqual([
        model.game.puzzle.id,
        model.marks,
        model.game.trial,
        ...['solved', 'abandoned'].map(
          (kind) => outcomes.filter((outcome) => outcome === kind).length,
        ),
      ]);
    }
    expect([troubles, player.statistics.solved > 3]).toEqual([[], true]);
  },
);
