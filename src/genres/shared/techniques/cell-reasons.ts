import type { Reason } from '../../../engine/reasoning/ledger.ts';
import { degreeTechnique, type DegreeReasons } from './local-techniques.ts';

/** Counting at a cell reads the same in every genre whose paths run through cells. */
const technique = 'ways';

export const WAYS_REASONS: DegreeReasons = {
  full: {
    technique,
    obvious: true,
    text: 'A cell with two pieces of line is closed, so nothing else enters it.',
  },
  terminalFull: {
    technique,
    obvious: true,
    text: (number) => `The path ends at this ${number}, so nothing else enters it.`,
  },
  oneWayOn: {
    technique,
    text: 'The path has only one way on from here.',
    failure: 'Then the path has no way on from the marked cell.',
  },
  terminalOneWay: {
    technique,
    text: (number) => `This ${number} has only one way out.`,
    failure: (number) => `Then the marked ${number} has no way out.`,
  },
  twoWays: {
    technique,
    text: 'This cell must be filled and has only two ways left, so it takes both.',
    failure: 'Then the marked cell is a dead end, with no way both in and out.',
  },
  deadEnd: { technique, text: 'This cell is a dead end, so no path enters it.' },
};

export const WAYS = degreeTechnique(WAYS_REASONS);

export const BRANCH: Reason = { technique, text: 'Then the path branches at the marked cell.' };

export const LOOP: Reason = {
  technique: 'no-loop',
  text: 'Joining these two ends would close a loop.',
  failure: 'Then the path closes into a loop.',
};
