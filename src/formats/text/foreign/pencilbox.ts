// PencilBox's files are only named. Its text says neither the genre nor the rule, and pzprjs converts both kinds.
import type { Line } from '../rows/lines.ts';
import { refuse } from '../reading.ts';
import type { FileFormat } from './format.ts';

function refusePencilBox(): never {
  return refuse(
    'this seems to be a PencilBox file, which is not read; open it at puzz.link, and copy its address from there',
  );
}

/** Its text is the height, the width, the rows of clues, and then at least as many lines of the player's marks. */
export function checkNotPencilBox(lines: readonly Line[]): void {
  const [height, width] = lines.slice(0, 2).map(({ text }) => Number(text));
  const rows = lines.filter(({ kind }) => kind === 'row');
  if (
    height > 0 &&
    width > 1 &&
    rows.length >= 2 + 2 * height &&
    rows[2].cells.length === width &&
    rows[2].text.includes(' ') &&
    rows.slice(2).every(({ cells }) => cells.length > 1)
  )
    refusePencilBox();
}

export const PENCILBOX_XML: FileFormat = {
  starts: (line) => /^\s*(<\?xml[^>]*>\s*$|(<\?xml[^>]*>\s*)?<puzzle[\s>])/.test(line),
  continues: (file) => !file[file.length - 1].includes('</puzzle>'),
  read: (text) =>
    /<puzzle[\s>]/.test(text) ? refusePencilBox() : refuse('this is XML, which is not read'),
};
