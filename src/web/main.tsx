import '@fontsource-variable/figtree/wght.css';
import './styles/base.css';
import './styles/fields.css';
import './styles/board.css';
import './styles/play.css';
import './styles/stage.css';
import './styles/pages.css';
import './styles/sheet.css';
import './styles/landscape.css';
import './styles/forced-colours.css';
import './styles/print.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { installPalettes } from './board/inks.ts';
import { keepUpToDate } from './updates.ts';

installPalettes();
render(<App />, document.querySelector('#app') ?? document.body);
// Where service workers are missing or blocked, the game still runs online.
if (import.meta.env.PROD) keepUpToDate().catch(() => undefined);
