import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Guide, Passage } from '../../core/guide.ts';
import type { Player } from '../../core/player.ts';
import { Diagram } from '../board/diagram.tsx';
import { KeyList } from '../play/key-list.tsx';
import { addressOf } from '../routes.ts';
import { Page } from './page.tsx';
import { Practice } from './practice.tsx';

function Passages({
  player,
  passages,
}: {
  player: Player;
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
              <Diagram player={player} rows={picture} label={title} />
            </figure>
          )}
        </section>
      ))}
    </>
  );
}

function Contents({ player, guide }: { player: Player; guide: Guide }): JSX.Element {
  return (
    <>
      <h2>Goal</h2>
      <section class="passage">
        <div>
          {guide.goal.map((text) => (
            <p key={text}>{text}</p>
          ))}
        </div>
        <figure>
          <Diagram player={player} rows={guide.example} label="A solved puzzle" />
          <figcaption class="note">A solved example</figcaption>
        </figure>
      </section>
      <h2>Controls</h2>
      <ul>
        {guide.controls.map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      <h2>Keys</h2>
      <KeyList player={player} />
      <h2>First moves</h2>
      <Passages player={player} passages={guide.firstMoves} />
      <h2>Techniques</h2>
      <p>These are all that the hints use. Each board is live: make the deduction yourself.</p>
      {guide.lessons.map((lesson) => (
        <Practice key={lesson.technique} player={player} lesson={lesson} />
      ))}
      <h2>Common mistakes</h2>
      <Passages player={player} passages={guide.mistakes} />
      <h2>Questions and answers</h2>
      <Passages player={player} passages={guide.questions} />
      <a class="pill primary" href={addressOf(player)}>
        Play {player.genre.title}
      </a>
    </>
  );
}

export function GuideScreen({
  player,
  technique,
}: {
  player: Player;
  technique: string | undefined;
}): JSX.Element {
  const guide = useSignal<Guide | 'failed' | undefined>(undefined);
  useEffect(() => {
    player.guide().then(
      (loaded) => (guide.value = loaded.guide),
      () => (guide.value = 'failed'),
    );
  }, [player, guide]);
  const loaded = guide.value;
  useEffect(() => {
    if (technique) document.getElementById(technique)?.scrollIntoView();
  }, [technique, loaded]);
  return (
    <Page player={player} title={`How to play ${player.genre.title}`}>
      {loaded === 'failed' ? (
        <p role="alert">The guide could not be loaded. Check the connection, and reload.</p>
      ) : (
        loaded && <Contents player={player} guide={loaded} />
      )}
    </Page>
  );
}
