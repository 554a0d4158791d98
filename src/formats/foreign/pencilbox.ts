// PencilBox's files are only named. Its text says neither the genre nor the rule, and pzprjs converts both kinds.
import { refuse } from '../reading.ts';
import type { ForeignFormat } from './format.ts';

function refusePencilBox(): never {
  return refuse(
    'this seems to be a PencilBox file, which is not read; open it at puzz.link, and copy its address from there',
  );
}

/** The height, the width, the rows of clues, and then at least as many lines of the player's marks. */
export const PENCILBOX_TEXT: ForeignFormat = {
  matches(text) {
    const [, height, width, row] = /^(\d+) *\n(\d+) *\n(.*)/.exec(text) ?? [];
    return (
      Number(width) > 1 &&
      row.trim().split(' ').length === Number(width) &&
      text.trim().split('\n').length >= 2 + 2 * Number(height)
    );
  },
  read: refusePencilBox,
};

export const PENCILBOX_XML: ForeignFormat = {
  matches: (text) => /^\s*(<\?xml[^>]*>\s*)?<puzzle[\s>]/.test(text),
  continues: (file) => !file.slice(-40).includes('</puzzle>'),
  read: refusePencilBox,
};
