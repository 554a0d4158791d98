import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { BoardConfig } from '../../../board/config.ts';
import { BLANK } from '../../../../core/board.ts';
import { attempt } from '../../../../formats/text/reading.ts';
import { readRuns, writeRuns } from '../../../../formats/text/runs.ts';
import { allToolsOf } from '../../../../game/state/notation.ts';
import type { Session } from '../../../play/session.ts';
import { readView, type SavedView } from '../../../../game/storage/views.ts';
import { useViewSaver } from '../../controls/use-view-saver.ts';
import { useServices } from '../../services.ts';
import type { PlaySetup } from './use-play-session.ts';

function restore(session: Session, { tool: name, colours }: SavedView): void {
  const { game, options } = session.state;
  const tool = allToolsOf(options.presentation).find((each) => each === name);
  if (tool) session.dispatch({ type: 'tool', tool });
  if (!game || !colours) return;
  const list = attempt(() => readRuns(colours, game.board.graph.edgeCount, 'edge'));
  if (!(list instanceof Error))
    options.presentation.lastColours?.set(
      game.board,
      Uint8Array.from(list, (colour) => Math.max(0, colour)),
    );
}

function coloursOf({ state: { game, options } }: Session): string | undefined {
  const colours = game && options.presentation.lastColours?.get(game.board);
  return colours && writeRuns(Array.from(colours, (colour) => colour || BLANK));
}

/** Brings back the zoom, the tool and the strands' colours as they were left, and keeps them so. */
export function useSavedView({
  session,
  source: { key: name },
}: PlaySetup): Pick<BoardConfig, 'zoom' | 'onZoom'> {
  const { repository } = useServices();
  const saveView = useViewSaver(name);
  const shown = useMemo(() => {
    const view = readView(repository, name, session.state.game?.id);
    restore(session, view);
    return { puzzle: view.puzzle, zoom: view.zoom };
  }, [session]);
  const zoomNow = (): SavedView['zoom'] =>
    shown.puzzle === session.state.game?.id ? shown.zoom : undefined;
  const save = (): void =>
    saveView(() => {
      const { game, tool } = session.state;
      return {
        name,
        puzzle: game?.id,
        tool: tool === 'line' ? undefined : tool,
        zoom: zoomNow(),
        colours: coloursOf(session),
      };
    });
  useLayoutEffect(() => session.subscribe(() => session.state.preview ?? save()), [session]);
  return {
    zoom: zoomNow(),
    onZoom(zoom) {
      Object.assign(shown, { puzzle: session.state.game?.id, zoom });
      save();
    },
  };
}
