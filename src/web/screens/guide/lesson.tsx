import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Genre } from '../../../core/genre.ts';
import type { Example, Lesson } from '../../../core/guide.ts';
import { frontendFor } from '../../../genres/frontends.ts';
import { InteractiveBoard } from '../../controls/interactive-board.tsx';
import { useExercise } from './use-exercise.ts';

interface PracticeProps {
  readonly genre: Genre;
  readonly title: string;
  readonly example: Example;
  /** Present where there are other examples. */
  readonly onNext: (() => void) | undefined;
}

function Practice({ genre, title, example, onNext }: PracticeProps): JSX.Element {
  const { config, overlay, task, isDone, toggleAnswer } = useExercise(genre, example);
  const [isActive, setActive] = useState(false);
  const swiping = isActive
    ? 'A swipe on the board now draws. Scroll beside it.'
    : 'A swipe scrolls until you tap the board.';
  return (
    <>
      <InteractiveBoard
        {...config}
        frontend={frontendFor(genre)}
        overlay={overlay}
        label={`Practice board: ${title}`}
        activeWithin=".lesson"
        onActive={setActive}
      />
      <p class="note swiping">{!isDone && swiping}</p>
      <div class="task">
        <span class={isDone ? 'done' : 'note'} role="status">
          {task}
        </span>
        <button type="button" class="pill" onClick={isDone && onNext ? onNext : toggleAnswer}>
          {isDone ? (onNext ? 'Next example' : 'Try again') : 'Show me'}
        </button>
      </div>
    </>
  );
}

export function LessonSection({ genre, lesson }: { genre: Genre; lesson: Lesson }): JSX.Element {
  const { technique, title, level, text, examples } = lesson;
  const [index, setIndex] = useState(0);
  const example = examples[index];
  const hasSeveral = examples.length > 1;
  return (
    <section class="passage lesson" id={technique} aria-label={title}>
      <div>
        <h3>
          {title} <span class="level">{level}</span>
        </h3>
        <p>{text}</p>
        {example.text && (
          <p aria-live="polite">
            {hasSeveral && <strong>{`Example ${index + 1} of ${examples.length}. `}</strong>}
            {example.text}
          </p>
        )}
      </div>
      <Practice
        genre={genre}
        title={title}
        example={example}
        onNext={hasSeveral ? () => setIndex((index + 1) % examples.length) : undefined}
      />
    </section>
  );
}
