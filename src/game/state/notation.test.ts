import { expect, test, vi } from 'vitest';
import { Player } from '../../../test/support/player.ts';
import { repositoryOf } from '../../../test/support/storage.ts';
import { blankTiling } from '../../../test/support/tilings.ts';
import { AT_MOST_ONE, cornerPlace, INSIDE, OUTSIDE, shadePlace } from '../../core/annotations.ts';
import { readDiagram } from '../../core/diagram.ts';
import { emptyMarks, LINE, marksWithLines } from '../../core/marks.ts';
import { engineFor } from '../../frontends/library/engines.ts';
import { squareMeshOf } from '../../grid/square.ts';
import { decodeGame, encodeGame } from '../storage/game-json.ts';
import { readMoves, writeMoves } from '../storage/move-text.ts';
import type { Game } from './game.ts';
import type { Move } from './history.ts';
import { mergeGames } from './merge.ts';
import { annotationsOf } from './notation.ts';
import { gamesIn, onlyGame } from './saved-games.ts';

const { genre } = engineFor('slitherlink');
const { board, marks: solution } = readDiagram(genre, ['+-+-+ +', '|3 3|  ', '+-+-+ +']);
const oneLine = emptyMarks(board.graph).with(0, LINE);

const gameOf = (player: Player) => player.game as Game;

function start() {
  const player = new Player(genre, 'warm-up', repositoryOf().repository, () => 0);
  player.begin({ id: 'one', board, verdict: 'unique', solution });
  return player;
}

test('an annotation is a move that changes no mark and starts no clock', () => {
  const player = start();
  player.annotate([shadePlace(board.mesh, 1), INSIDE]);
  player.annotate([shadePlace(board.mesh, 1), INSIDE]);
  expect(player.game).toMatchObject({
    started: false,
    history: { moves: [{ changes: [], annotations: [[shadePlace(board.mesh, 1), 0, INSIDE]] }] },
  });
});

test('drawing a line leaves the annotations the same object, so they are not drawn again', () => {
  const player = start();
  player.annotate([shadePlace(board.mesh, 1), INSIDE]);
  const before = annotationsOf(gameOf(player));
  player.play(oneLine);
  expect(annotationsOf(gameOf(player))).toBe(before);
});

test('a hint stays on show while the player notes it, and a wrong shade does not stop a win', async () => {
  const player = start();
  player.press('hint');
  await vi.waitUntil(() => !player.session.state.request, { timeout: 20_000 });
  player.annotate([shadePlace(board.mesh, 0), OUTSIDE]);
  expect(player.session.state.help).toMatchObject({ kind: 'hint', advice: { kind: 'step' } });
  player.play(solution);
  expect(player.game?.outcome).toBe('solved');
});

test('the tools go round all four only while the notation is on', () => {
  const player = start();
  const { session } = player;
  const next = () => (player.press('tool'), session.state.tool);
  expect([next(), next()]).toEqual(['cross', 'line']);
  session.dispatch({ type: 'notation', isOn: true });
  expect([next(), next(), next()]).toEqual(['cross', 'shade', 'corner']);
  session.dispatch({ type: 'notation', isOn: false });
  expect(session.state.tool).toBe('line');
});

test('two copies that differ only in an annotation are both kept', () => {
  const [ours, theirs] = [INSIDE, OUTSIDE].map((value) => {
    const player = start();
    player.annotate([shadePlace(board.mesh, 0), value]);
    return gameOf(player);
  });
  expect(gamesIn(mergeGames(onlyGame(ours), [theirs, ours]))).toEqual([theirs, ours]);
});

test('the note at a tiled board’s last corner is saved, and merged', () => {
  const tiled = blankTiling('dodecagons');
  const { mesh } = tiled;
  const cell = mesh.sideCounts.lastIndexOf(12);
  const place = cornerPlace(mesh, cell, Math.max(...mesh.cornersOf(cell)));
  const player = start();
  player.begin({
    id: 'two',
    board: tiled,
    verdict: 'multiple',
    solution: marksWithLines(tiled.graph, mesh.sidesOf(0)),
  });
  const bare = gameOf(player);
  player.annotate([place, AT_MOST_ONE]);
  const saved = decodeGame(encodeGame(gameOf(player)), [genre]);
  const [merged] = gamesIn(mergeGames(onlyGame(bare), [saved]));
  expect(annotationsOf(merged)[place]).toBe(AT_MOST_ONE);
});

test('every part of a move is optional in its text', () => {
  const moves: Move[] = [
    { changes: [[4, 0, 1]], anchor: 2 },
    {
      changes: [],
      anchor: -1,
      annotations: [
        [cornerPlace(squareMeshOf({ width: 40, height: 40 }), 1599, 1680), AT_MOST_ONE, 0],
      ],
    },
    {
      changes: [[0, 1, 2]],
      anchor: -1,
      by: 'hint',
      detour: [
        { changes: [[1, 0, 1]], anchor: 0, at: 0 },
        { changes: [[1, 1, 0]], anchor: -1, at: 3600, by: 'undo' },
      ],
    },
  ];
  const text = writeMoves(moves);
  expect(text).toBe('3,11 0:::4abf 1,a:0|0,c:10:3|0,5::1');
  expect(readMoves(text)).toStrictEqual(moves);
});

test.each(['1,a|1,1', '1,c|1,1'])('a save whose detour does not hold is damaged: %s', (moves) => {
  const json = { ...encodeGame(gameOf(start())), moves };
  expect(() => decodeGame(json, [genre])).toThrow('do not follow');
});
