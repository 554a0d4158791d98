import { PZPRV3_FILE } from '../pzprv3.ts';
import { holdsPuzzle } from '../addresses.ts';
import { refuse } from '../reading.ts';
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

const SITES: readonly (readonly [RegExp, string])[] = [
  [
    /penpa[\w-]{0,9}[/.]|[?#&]m=(edit|solve)&p=/i,
    'a link in Penpa+’s own format, which holds a drawing and no rules',
  ],
  [
    /kanpen\.net|\.html\?problem=\d+\/\d+\//i,
    'a link in the format of PencilBox and Kanpen, which is not read',
  ],
];

/** Refuses by name the links of other puzzle sites. */
export function checkSite(address: string): void {
  const [, what] = SITES.find(([pattern]) => pattern.test(address)) ?? [];
  if (what && !holdsPuzzle(address))
    refuse(`this is ${what}; use the puzzle’s puzz.link address if it has one, or type its grid`);
}
