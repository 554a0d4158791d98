import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { asSquare, LONGEST_SIDE } from '../../../../core/board.ts';
import { LEVELS, type Level, type ShapeName } from '../../../../core/genre.ts';
import { SHORTEST_SHAPED_SIDE } from '../../../../core/recipe.ts';
import { capitalised } from '../../../../core/words.ts';
import { boardFor, faultInRecipeOrShape } from '../../../../engine/making/shaped-board.ts';
import { draftOf, resized } from '../../../../game/state/draft.ts';
import type { Size } from '../../../../grid/polygons.ts';
import { Dialog } from '../../controls/dialog.tsx';
import { SizeFields, Switch } from '../../controls/fields.tsx';
import { ShapePicker, withShape } from '../../controls/shape-picker.tsx';
import { StaticBoard } from '../../controls/static-board.tsx';
import { addressOf } from '../../routes.ts';
import type { DraftEditor } from './draft-editor.ts';

interface Props {
  readonly editor: DraftEditor;
  readonly onClose: () => void;
}

function EarlierDrafts({ editor, onClose }: Props): JSX.Element | false {
  const drafts = editor.history.value.earlier.toReversed();
  return (
    drafts.length > 0 && (
      <section class="field earlier" aria-label="Earlier drafts">
        <span aria-hidden="true">Earlier drafts</span>
        <div class="thumbnails">
          {drafts.map((draft, index) => (
            <button key={draft} type="button" onClick={() => (editor.replace(draft), onClose())}>
              <StaticBoard
                board={draft.board}
                marks={draft.marks}
                label={`Draft ${index + 1}, ${asSquare(draft.board).width} by ${asSquare(draft.board).height}`}
              />
            </button>
          ))}
        </div>
      </section>
    )
  );
}

/** The board's size and rule, and the ways to start afresh. Undo takes back any of them. */
export function BoardDialog({ editor, onClose }: Props): JSX.Element {
  const draft = editor.draft.value;
  const { genre, cover, width, height } = asSquare(draft.board);
  const [size, setSize] = useState<Size & { shape?: ShapeName }>({ width, height });
  const least = size.shape ? SHORTEST_SHAPED_SIDE : 2;
  const fits = [size.width, size.height].every(
    (side) => Number.isInteger(side) && side >= least && side <= LONGEST_SIDE,
  );
  const doing = (act: () => void) => (event: Event) => {
    event.preventDefault();
    if (!fits) return;
    act();
    onClose();
  };
  const resize = (): void => editor.change(resized(draft, size));
  const empty = (): void =>
    editor.replace(draftOf({ ...boardFor(genre, { ...size, level: 'easy' }), cover }));
  const [refusal, setRefusal] = useState('');
  const generate = (level: Level): void => {
    const fault = faultInRecipeOrShape(genre, { ...size, level });
    if (fault) return setRefusal(`${capitalised(fault)}.`);
    editor.generate({ ...size, level });
    onClose();
  };
  return (
    <Dialog title="Board" onClose={onClose}>
      <form class="stack" noValidate onSubmit={doing(size.shape ? empty : resize)}>
        <SizeFields
          size={size}
          least={least}
          most={LONGEST_SIDE}
          onChange={(sides) => setSize({ ...size, ...sides })}
        />
        {!fits && (
          <p class="fault" role="alert">
            Sides run from {least} to {LONGEST_SIDE}.
          </p>
        )}
        {genre.withCover && (
          <Switch
            label="Cells may stay empty"
            on={!cover}
            onChange={(on) => editor.change({ ...draft, board: { ...draft.board, cover: !on } })}
          />
        )}
        <ShapePicker
          genre={genre}
          value={size.shape}
          onChoose={(shape) => setSize(withShape(size, shape))}
        />
        <div class="field">
          <span aria-hidden="true">Start from a generated puzzle</span>
          <div class="picker" role="group" aria-label="Start from a generated puzzle">
            {LEVELS.map((level) => (
              <button
                key={level}
                type="button"
                aria-disabled={faultInRecipeOrShape(genre, { ...size, level }) !== undefined}
                onClick={() => generate(level)}
              >
                {capitalised(level)}
              </button>
            ))}
          </div>
        </div>
        <p class="fault" role="status">
          {refusal}
        </p>
        <div class="choices">
          <a class="pill" href={addressOf({ screen: 'open' })}>
            Import
          </a>
          <button type="button" class="pill" aria-disabled={!fits} onClick={doing(empty)}>
            Empty
          </button>
          <button type="submit" class="pill primary" aria-disabled={!fits}>
            {size.shape ? 'Start' : 'Resize'}
          </button>
        </div>
      </form>
      <EarlierDrafts editor={editor} onClose={onClose} />
    </Dialog>
  );
}
