import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { gameClass } from './board/inks.ts';
import { PlayScreen } from './play/play-screen.tsx';
import { route, type Route } from './routes.ts';
import { GuideScreen } from './screens/guide.tsx';
import { HomeScreen } from './screens/home.tsx';
import { StatisticsScreen } from './screens/statistics.tsx';

function Screen({ current }: { current: Exclude<Route, { screen: 'home' }> }): JSX.Element {
  const { player } = current;
  if (current.screen === 'guide')
    return <GuideScreen player={player} technique={current.technique} />;
  if (current.screen === 'statistics') return <StatisticsScreen player={player} />;
  return <PlayScreen player={player} preset={current.preset} />;
}

export function App(): JSX.Element {
  const current = route.value;
  useEffect(() => {
    document.title =
      current.screen === 'home' ? 'Throughline' : `${current.player.genre.title} · Throughline`;
  }, [current]);
  if (current.screen === 'home') return <HomeScreen unknown={current.unknown} />;
  return (
    <div key={current.player.genre.name} class={gameClass(current.player)}>
      <Screen current={current} />
    </div>
  );
}
