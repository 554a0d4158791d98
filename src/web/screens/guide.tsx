import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Guide, Passage } from '../../core/guide.ts';
import type { Frontend } from '../../core/frontend.ts';
import { Diagram } from '../board/diagram.tsx';
import { KeyList } from '../play/key-list.tsx';
import { addressOfLastBoard } from '../routes.ts';
import { Page } from './page.tsx';
import { Practice } from './practice.tsx';
import { GUIDE_FAILED, useGuide } from './use-guide.ts';

function Passages({
  frontend,
  passages,
}: {
  frontend: Frontend;
  passages: readonly Passage[];
}): JSX.Element {
  return (
    <>
      {passages.map(({ title, text, picture }) => (
        <section class="passage" key={title}>
          <div>
            <h3>{title}</h3>
            <p>{text}</p>
          </div>
          {picture && (
            <figure>
              <Diagram frontend={frontend} rows={picture} label={title} />
            </figure>
          )}
        </section>
      ))}
    </>
  );
}

function Contents({ frontend, guide }: { frontend: Frontend; guide: Guide }): JSX.Element {
  return (
    <>
      <h2>Goal</h2>
      <section class="passage">
        <div>
          {frontend.goal.map((text) => (
            <p key={text}>{text}</p>
          ))}
        </div>
        <figure>
          <Diagram frontend={frontend} rows={guide.example} label="A solved puzzle" />
          <figcaption class="note">A solved example</figcaption>
        </figure>
      </section>
      <h2>Controls</h2>
      <ul>
        {guide.controls.map((text) => (
          <li key={text}>{text}</li>
        ))}
        <li>
          Pinch or scroll to zoom a large board. Move it with two fingers, or with Shift and a drag.
        </li>
      </ul>
      <h2>First moves</h2>
      <Passages frontend={frontend} passages={guide.firstMoves} />
      <h2>Techniques</h2>
      <p>These are all that the hints use. Each board is live: make the deduction yourself.</p>
      {guide.lessons.map((lesson) => (
        <Practice key={lesson.technique} frontend={frontend} lesson={lesson} />
      ))}
      <h2>Common mistakes</h2>
      <Passages frontend={frontend} passages={guide.mistakes} />
      <h2>Questions and answers</h2>
      <Passages frontend={frontend} passages={guide.questions} />
      <h2>Keys</h2>
      <KeyList frontend={frontend} />
      <a class="pill primary" href={addressOfLastBoard(frontend)}>
        Play {frontend.genre.title}
      </a>
    </>
  );
}

export function GuideScreen({
  frontend,
  technique,
}: {
  frontend: Frontend;
  technique: string | undefined;
}): JSX.Element {
  const loaded = useGuide(frontend);
  useEffect(() => {
    if (technique) document.getElementById(technique)?.scrollIntoView();
  }, [technique, loaded]);
  return (
    <Page frontend={frontend} title={`How to play ${frontend.genre.title}`}>
      {loaded === 'failed' ? (
        <p role="alert">{GUIDE_FAILED}</p>
      ) : (
        loaded && <Contents frontend={frontend} guide={loaded} />
      )}
    </Page>
  );
}
