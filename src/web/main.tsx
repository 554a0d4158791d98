import '@fontsource-variable/figtree/wght.css';
import './styles/base.css';
import './styles/fields.css';
import './styles/board.css';
import './styles/play.css';
import './styles/pages.css';
import { render } from 'preact';
import { App } from './app.tsx';
import { installPalettes } from './board/inks.ts';

installPalettes();
render(<App />, document.querySelector('#app') ?? document.body);
