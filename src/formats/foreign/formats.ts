import { CONTEST_FILE } from './contest.ts';
import { FLOW_LEVEL } from './flow-level.ts';
import type { ForeignFormat } from './format.ts';
import { JANKO_TEXT } from './janko.ts';
import { LOOPY_SAVE } from './loopy-save.ts';
import { PENCILBOX_TEXT, PENCILBOX_XML } from './pencilbox.ts';

const FORMATS = [LOOPY_SAVE, JANKO_TEXT, CONTEST_FILE, FLOW_LEVEL, PENCILBOX_TEXT, PENCILBOX_XML];

export function foreignFormatOf(text: string): ForeignFormat | undefined {
  return FORMATS.find((format) => format.matches(text));
}
