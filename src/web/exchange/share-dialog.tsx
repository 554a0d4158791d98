import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Board } from '../../core/board.ts';
import type { Marks } from '../../core/marks.ts';
import { capitalised } from '../../core/words.ts';
import { attempt } from '../../formats/reading.ts';
import { holdsMarks, type Format } from '../../formats/write.ts';
import { formatReading } from '../../library/format.ts';
import { Dialog } from '../dialog.tsx';
import { Select, Switch } from '../fields.tsx';
import { CopyButton } from './copy-button.tsx';
import { download } from './files.ts';

const KINDS: Readonly<Record<Format, { name: string; ending?: string; type?: string }>> = {
  link: { name: 'Link' },
  puzzlink: { name: 'puzz.link address' },
  loopy: { name: 'Loopy ID' },
  text: { name: 'Plain grid', ending: 'txt' },
  json: { name: 'JSON', ending: 'json', type: 'application/json' },
  pzprv3: { name: 'pzprv3 file', ending: 'txt' },
  svg: { name: 'SVG picture', ending: 'svg', type: 'image/svg+xml' },
};

export function ShareDialog({
  board,
  marks,
  onClose,
}: {
  board: Board;
  marks: Marks;
  onClose: () => void;
}): JSX.Element {
  const { genre, width, height } = board;
  const [format, setFormat] = useState<Format>('link');
  const [withMarks, setWithMarks] = useState(false);
  const offersMarks = marks.some(Boolean) && holdsMarks(format);
  const shared = { board, marks: withMarks && offersMarks ? marks : undefined };
  const text = attempt(() => formatReading(shared, format, location.origin + location.pathname));
  const addToBook = async (): Promise<void> => {
    (await import('../print/plan.ts')).addOwnPuzzles([{ board }]);
    location.assign('#/print');
  };
  const { ending, type = 'text/plain' } = KINDS[format];
  return (
    <Dialog title="Share this puzzle" onClose={onClose}>
      <div class="stack">
        <Select
          label="As"
          options={Object.keys(KINDS) as Format[]}
          name={(each) => KINDS[each].name}
          value={format}
          onChoose={setFormat}
        />
        {offersMarks && <Switch label="With my marks" on={withMarks} onChange={setWithMarks} />}
        {format === 'link' && ['127.0.0.1', 'localhost'].includes(location.hostname) && (
          <p class="note">
            The game is running on this computer. On another, paste the link into Open.
          </p>
        )}
        {text instanceof Error ? (
          <p class="fault" role="alert">
            {capitalised(text.message)}.
          </p>
        ) : (
          <div class="field">
            <textarea
              aria-label="The puzzle as text"
              readOnly
              rows={5}
              value={text}
              onFocus={(event) => event.currentTarget.select()}
            />
          </div>
        )}
      </div>
      {!(text instanceof Error) && (
        <div class="choices">
          <button type="button" class="pill" onClick={() => void addToBook()}>
            Add to book
          </button>
          {ending && (
            <button
              type="button"
              class="pill"
              onClick={() =>
                download(`${genre.name}-${width}x${height}.${ending}`, `${text}\n`, type)
              }
            >
              Download
            </button>
          )}
          {!ending && 'share' in navigator && (
            // It rejects when the player changes their mind.
            <button
              type="button"
              class="pill"
              onClick={() => void navigator.share({ text }).catch(() => undefined)}
            >
              Send
            </button>
          )}
          <CopyButton text={text} />
        </div>
      )}
    </Dialog>
  );
}
