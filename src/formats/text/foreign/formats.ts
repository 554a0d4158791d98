import { PZPRV3_FILE } from '../pzprv3.ts';
import { CONTEST_FILE } from './contest.ts';
import { FLOW_LEVEL } from './flow-level.ts';
import type { FileFormat } from './format.ts';
import { JANKO_TEXT } from './janko.ts';
import { LOOPY_SAVE } from './loopy-save.ts';
import { PENCILBOX_XML } from './pencilbox.ts';

const FORMATS = [PZPRV3_FILE, LOOPY_SAVE, JANKO_TEXT, CONTEST_FILE, FLOW_LEVEL, PENCILBOX_XML];

export function formatStartedBy(line: string): FileFormat | undefined {
  return FORMATS.find((format) => format.starts(line));
}
