import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Guide, Passage } from '../../core/guide.ts';
import type { Player } from '../../core/player.ts';
import { Diagram } from '../board/diagram.tsx';
import { KeyList } from '../play/key-list.tsx';
import { addressOfLastBoard } from '../routes.ts';
import { Page } from './page.tsx';
import { Practice } from './practice.tsx';
import { GUIDE_FAILED, useGuide } from './use-guide.ts';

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
        <li>
          Pinch or scroll to zoom a large board. Move it with two fingers, or with Shift and a drag.
        </li>
      </ul>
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
      <h2>Keys</h2>
      <KeyList player={player} />
      <a class="pill primary" href={addressOfLastBoard(player)}>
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
  const loaded = useGuide(player);
  useEffect(() => {
    if (technique) document.getElementById(technique)?.scrollIntoView();
  }, [technique, loaded]);
  return (
    <Page player={player} title={`How to play ${player.genre.title}`}>
      {loaded === 'failed' ? (
        <p role="alert">{GUIDE_FAILED}</p>
      ) : (
        loaded && <Contents player={player} guide={loaded} />
      )}
    </Page>
  );
}
