import { toBoardData, type Board } from '../../../../core/board.ts';
import type { Verdict } from '../../../../core/genre.ts';
import { noSolutionNotice } from '../../../../game/state/notices.ts';
import { useTask } from '../../controls/use-task.ts';
import { useServices } from '../../services.ts';

const REMARKS: Readonly<Record<Exclude<Verdict, 'none'>, string>> = {
  unique: 'It has one solution.',
  multiple: 'It has several solutions, and any of them wins.',
  unknown: 'The solver could not tell how many solutions it has.',
};

/** Says how many solutions a puzzle has, once the solver knows. */
export function useRemark(board: Board): string {
  const { engine } = useServices();
  const { value, error } = useTask(
    (signal) => engine.run('examine', toBoardData(board), { signal }),
    [board],
  );
  const verdict = error ? 'unknown' : value?.verdict;
  const remark = !verdict
    ? 'Counting its solutions…'
    : verdict === 'none'
      ? noSolutionNotice(board).text
      : REMARKS[verdict];
  return board.cover ? remark : `Cells may stay empty. ${remark}`;
}
