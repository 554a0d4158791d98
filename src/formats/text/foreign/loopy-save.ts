// What Game, Save writes in Simon Tatham's puzzles: a line `KEY     :length:value` for each field.
import { readLoopyId } from '../loopy.ts';
import { quoted, refuse } from '../reading.ts';
import type { FileFormat } from './format.ts';

const FIELD = /^([A-Z]+) *:\d+:(.*)$/;

export const LOOPY_SAVE: FileFormat = {
  starts: (line) => /^\s*SAVEFILE *:\d+:/.test(line),
  continues: (_, line) => FIELD.test(line.trim()) && !line.includes('SAVEFILE'),
  read(text, genres) {
    const fields = text.split('\n').map((line) => FIELD.exec(line.trim()) ?? []);
    const valuesOf = (key: string): string[] =>
      fields.flatMap(([, name, value]) => (name === key ? [value] : []));
    const [[game], [parameters], descriptions] = ['GAME', 'CPARAMS', 'DESC'].map(valuesOf);
    if (game !== undefined && game !== 'Loopy')
      refuse(
        `this is a saved game of ${quoted(game)}, and of Simon Tatham’s puzzles only Loopy is read`,
      );
    if (descriptions.length !== 1)
      refuse('this is not one whole saved game of Loopy; copy the ID under Game, Specific instead');
    const id = `${parameters ?? valuesOf('PARAMS').at(0)}:${descriptions[0]}`;
    const hasMoves = ['MOVE', 'SOLVE'].some((key) => valuesOf(key).length > 0);
    return {
      ...readLoopyId(id, genres),
      warnings: hasMoves ? ['the moves of this saved game are left out'] : [],
    };
  },
};
