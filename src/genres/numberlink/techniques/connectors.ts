// At a bridge or a warp, counting a cell's ways is all that it takes. But a player sees it otherwise, so it has its own words.
import { UNKNOWN } from '../../../core/marks.ts';
import type { Reason } from '../../../engine/reasoning/ledger.ts';
import type { Proof } from '../../../engine/reasoning/proof.ts';
import { WAYS_REASONS } from '../../shared/techniques/cell-reasons.ts';
import { degreeTechnique } from '../../shared/techniques/local-techniques.ts';

const [OVER, UNDER] = ['over', 'under'].map((way): Reason => ({
  technique: 'bridge',
  text: `Two paths cross at every bridge, so one goes straight ${way} this one.`,
  failure: `Then no path can go straight ${way} the marked bridge.`,
}));
const STRAIGHT_ON: Reason = {
  technique: 'bridge',
  text: 'A path cannot turn on a bridge, so it goes straight on.',
  failure: 'Then the path cannot go straight on from the marked bridge.',
};

const WARP_ON: Reason = {
  technique: 'warp',
  text: 'The path has only one way on from here: through the warp, to the other side.',
};
const WARP_OUT: Reason = {
  technique: 'warp',
  text: (number) => `This ${number} has only one way out: through the warp, to the other side.`,
};
const WARP_AND_ONE: Reason = {
  technique: 'warp',
  text: 'This cell must be filled and has only two ways left, counting the warp, so it takes both.',
};

function reasonAt(
  { graph, marks, wanted, unknown, capacity }: Proof,
  cell: number,
): Reason | undefined {
  if (graph.isLane(cell))
    return wanted[cell] === 1 ? STRAIGHT_ON : graph.cellUnder(cell) === cell ? OVER : UNDER;
  if (!graph.hasWarps || unknown[cell] < wanted[cell]) return undefined;
  if (!graph.edgesAt(cell).some((edge) => graph.isWarp(edge) && marks[edge] === UNKNOWN))
    return undefined;
  return wanted[cell] === 2 ? WARP_AND_ONE : capacity[cell] === 1 ? WARP_OUT : WARP_ON;
}

export const WAYS_AND_CONNECTORS = degreeTechnique({
  ...WAYS_REASONS,
  instead: { names: ['bridge', 'warp'], at: reasonAt },
});
