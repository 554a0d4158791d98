import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { gameClass } from './board/inks.ts';
import { lazy } from './lazy.tsx';
import { PlayScreen } from './play/play-screen.tsx';
import { route, type Route } from './routes.ts';
import { GuideScreen } from './screens/guide.tsx';
import { HomeScreen } from './screens/home.tsx';
import { StatisticsScreen } from './screens/statistics.tsx';

const LabScreen = lazy(async () => (await import('./lab/lab-screen.tsx')).LabScreen);
const OpenScreen = lazy(async () => (await import('./exchange/open-screen.tsx')).OpenScreen);

const TITLES = {
  home: 'Throughline',
  lab: 'The lab · Throughline',
  open: 'Open a puzzle · Throughline',
};

function screenAt(current: Route): JSX.Element {
  switch (current.screen) {
    case 'home':
      return <HomeScreen fault={current.fault} />;
    case 'lab':
      return <LabScreen />;
    case 'open':
      return <OpenScreen />;
    case 'play':
      return <PlayScreen player={current.player} source={current.source} />;
    case 'guide':
      return <GuideScreen player={current.player} technique={current.technique} />;
    case 'statistics':
      return <StatisticsScreen player={current.player} />;
  }
}

function titleOf(current: Route): string {
  if ('player' in current) return `${current.player.genre.title} · Throughline`;
  return TITLES[current.screen];
}

export function App(): JSX.Element {
  const current = route.value;
  useEffect(() => void (document.title = titleOf(current)), [current]);
  if (!('player' in current)) return screenAt(current);
  return (
    <div key={current.player.genre.name} class={gameClass(current.player)}>
      {screenAt(current)}
    </div>
  );
}
