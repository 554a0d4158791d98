import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { gameClass } from './board/inks.ts';
import { lazy } from './lazy.tsx';
import { PlayScreen } from './play/play-screen.tsx';
import { route, type Route } from './routes.ts';
import { HomeScreen } from './screens/home.tsx';
import { StatisticsScreen } from './screens/statistics.tsx';

const GuideScreen = lazy(async () => (await import('./screens/guide.tsx')).GuideScreen);
const LabScreen = lazy(async () => (await import('./lab/lab-screen.tsx')).LabScreen);
const OpenScreen = lazy(async () => (await import('./exchange/open-screen.tsx')).OpenScreen);
const EditorScreen = lazy(async () => (await import('./editor/editor-screen.tsx')).EditorScreen);
const PrintScreen = lazy(async () => (await import('./print/print-screen.tsx')).PrintScreen);
const DailyScreen = lazy(async () => (await import('./screens/daily.tsx')).DailyScreen);

const TITLES = {
  home: 'Throughline',
  lab: 'The lab · Throughline',
  open: 'Open a puzzle · Throughline',
  print: 'Print · Throughline',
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
      return (
        <PlayScreen
          key={current.frontend.genre.name}
          frontend={current.frontend}
          source={current.source}
        />
      );
    case 'print':
      return <PrintScreen />;
    case 'edit':
      return <EditorScreen frontend={current.frontend} given={current.given} />;
    case 'daily':
      return <DailyScreen frontend={current.frontend} />;
    case 'guide':
      return (
        <GuideScreen
          key={current.frontend.genre.name}
          frontend={current.frontend}
          technique={current.technique}
        />
      );
    case 'statistics':
      return <StatisticsScreen key={current.frontend.genre.name} frontend={current.frontend} />;
  }
}

function titleOf(current: Route): string {
  if ('frontend' in current) return `${current.frontend.genre.title} · Throughline`;
  return TITLES[current.screen];
}

let visits = 0;

export function App(): JSX.Element {
  const current = route.value;
  useEffect(() => void (document.title = titleOf(current)), [current]);
  // A screen reader is told nothing of a change of page, unless the focus moves to the new one.
  const page = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (document.activeElement === document.body && visits++ > 0)
      page.current?.focus({ preventScroll: true });
  }, [current.screen]);
  return (
    <div
      ref={page}
      tabIndex={-1}
      class={'frontend' in current ? `screen ${gameClass(current.frontend)}` : 'screen'}
    >
      {screenAt(current)}
    </div>
  );
}
