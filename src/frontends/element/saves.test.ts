import { expect, test } from 'vitest';
import { gamesThatFit } from './saves.ts';

test('games never begun go first, then finished ones, and then the oldest', () => {
  const game = {
    puzzle: {},
    verdict: 'unique',
    done: 0,
    elapsed: 0,
    started: true,
    hinted: false,
  } as const;
  const games = [
    { ...game, id: 'a', moves: '1,1' },
    { ...game, id: 'b', moves: '1,1', outcome: 'solved' as const },
    { ...game, id: 'c', moves: '1,1' },
    { ...game, id: 'd', moves: '' },
  ];
  const keptOf = (ids: string) => {
    const room = games.reduce(
      (sum, each) => sum + (ids.includes(each.id) ? JSON.stringify(each).length : 0),
      0,
    );
    return gamesThatFit(games, room)
      .map(({ id }) => id)
      .join('');
  };
  expect(['abcd', 'abc', 'ac', 'a'].map(keptOf)).toEqual(['abcd', 'abc', 'ac', 'c']);
});
