import { FastForward, GraduationCap, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { keptOf, readTutorial, stepAt, type GuidedPuzzle } from '../../../coach/tutorial.ts';
import type { Genre } from '../../../core/genre.ts';
import type { Tutorial } from '../../../core/guide.ts';
import { emptyMarks, LINE, mistakes, type Marks } from '../../../core/marks.ts';
import { combine, ghost, pointOut } from '../../../draw/overlays.ts';
import type { Notice } from '../../../game/notices.ts';
import { describeMarks } from '../../../game/speech.ts';
import { frontendFor } from '../../../genres/frontends.ts';
import { Tile } from '../../controls/fields.tsx';
import { useCourseProgress } from '../../controls/use-course-progress.ts';
import { addressOf } from '../../routes.ts';
import { useServices } from '../../services.ts';
import { CoachBoard } from './coach-board.tsx';
import { WithGuide } from './with-guide.tsx';

const KEY_HELP = 'Arrow keys move, and Space lowers or lifts the pen.';
const PEN_HELP = {
  up: 'The arrows move, and Space lowers the pen.',
  down: 'The arrows draw, and Space lifts the pen.',
};

interface Work {
  readonly marks: Marks;
  readonly anchors: readonly number[];
  /** The lines of the last stroke that were wrong, and so were not kept. */
  readonly strays: readonly number[];
  readonly hasStrayed: boolean;
}

/** The last step is the player's own, and is dotted in only once they have gone wrong. */
function noticeOf({ board, steps }: GuidedPuzzle, step: number, work: Work): Notice {
  const { marks, strays, hasStrayed } = work;
  const isShown = step < steps.length - 1 || hasStrayed;
  const lines = isShown ? steps[step].lines.filter((edge) => marks[edge] !== LINE) : [];
  const dotted = lines.map((edge) => ghost(board, edge, LINE, 'hint', 'suggested', true));
  return {
    text: `${strays.length > 0 ? 'Not that way. ' : ''}${steps[step].text}`,
    tone: 'hint',
    overlay: combine(
      { under: [], over: dotted },
      pointOut(board, { edges: strays.slice(0, 1) }, 'error'),
    ),
    spoken: isShown ? `Dotted: ${describeMarks(board, { lines, crosses: [] })}.` : '',
  };
}

function GuidedBoard({ genre, tutorial }: { genre: Genre; tutorial: Tutorial }): JSX.Element {
  const { router, sounds } = useServices();
  const [, changeProgress] = useCourseProgress(genre);
  const puzzle = useMemo(() => readTutorial(genre, tutorial), []);
  const { board, solution, steps } = puzzle;
  const { gestures } = frontendFor(genre);
  const [work, setWork] = useState<Work>({
    marks: emptyMarks(board.lattice),
    anchors: [],
    strays: [],
    hasStrayed: false,
  });
  const [pen, setPen] = useState<'up' | 'down'>();
  const [refusal, setRefusal] = useState<string>();
  const step = stepAt(puzzle, work.marks);
  const isWon = step < 0;
  const noteHad = (): void => changeProgress((progress) => ({ ...progress, hadTutorial: true }));

  const onMove = (drawn: Marks, anchor: number): void => {
    const strays = mistakes(drawn, solution);
    const marks = keptOf(puzzle, drawn);
    const hasStrayed = strays.length > 0 || (work.hasStrayed && stepAt(puzzle, marks) === step);
    setWork({ marks, anchors: [...work.anchors, anchor], strays, hasStrayed });
    if (stepAt(puzzle, marks) >= 0) return;
    sounds.play('win');
    noteHad();
  };
  const skip = (): void => {
    noteHad();
    router.replace(router.boardOf(genre));
  };

  const told: Notice = isWon
    ? { text: tutorial.ending, tone: 'success' }
    : noticeOf(puzzle, step, work);
  const help = pen && step === 0 && PEN_HELP[pen];
  const text = isWon ? told.text : [refusal, told.text, help].filter(Boolean).join(' ');
  const input = {
    kind: 'strokes',
    gestures,
    mark: LINE,
    anchors: work.anchors,
    stopsAtWin: true,
    onMove,
  } as const;
  return (
    <CoachBoard
      genre={genre}
      title={`${genre.title} in a minute`}
      subtitle={frontendFor(genre).progress(board, work.marks)}
      picker={<p class="caption">{isWon ? 'Solved' : `Step ${step + 1} of ${steps.length}`}</p>}
      board={{
        board,
        marks: work.marks,
        aids: {},
        isWon,
        input: isWon ? undefined : input,
        keyHelp: KEY_HELP,
        onPen: setPen,
        onRefusal: setRefusal,
      }}
      notice={{ ...told, text }}
    >
      <div class="row">
        {isWon ? (
          <>
            <Tile
              label="Take the course"
              icon={GraduationCap}
              to={addressOf({ screen: 'course', genre })}
            />
            <Tile
              label="Play a puzzle"
              icon={Play}
              isPrimary
              to={addressOf({ screen: 'play', genre, preset: genre.presets[0] })}
            />
          </>
        ) : (
          <Tile label="Skip" icon={FastForward} to={skip} />
        )}
      </div>
    </CoachBoard>
  );
}

export function TutorialScreen({ genre }: { genre: Genre }): JSX.Element {
  return (
    <WithGuide genre={genre}>
      {({ tutorial }) => <GuidedBoard genre={genre} tutorial={tutorial} />}
    </WithGuide>
  );
}
