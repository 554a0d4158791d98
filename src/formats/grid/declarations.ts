// Other programs say in a header what kind of board follows, as in `# type: hex`.
import { quoted, refuse } from '../reading.ts';

/** A pattern for any one of some others, which have spaces between them. */
function anyOf(...lists: string[]): string {
  return lists.join(' ').replaceAll(' ', '|');
}

const OTHER_KINDS = anyOf(
  'hex(?:es|agon(?:s|al)?)? honeycomb tri(?:angles?|angular)? octagon(?:s|al)? penrose cairo kites?',
  'circle circular radial ring graph freeform',
  'torus toroidal warps? wrap(?:ped|ping)? bridges?',
  'cube cylind(?:er|rical) m[oö]e?bius sphere 3d',
);
const KIND_KEYS = anyOf('type grid board topology geometry lattice tiling layout variant cells');

/** Each captures the word for the kind of board. */
const OTHER_BOARD = new RegExp(
  [
    // As in `topology = torus`.
    String.raw`\b(?:${KIND_KEYS}) ?[:=] *(${OTHER_KINDS})\b`,
    // As in `a hexagonal grid`.
    String.raw`\b(hex|hexagonal|triangular|toroidal) (?:grid|board|cells)\b`,
    // Other shapes, such as `ring`, can be made of square cells.
    String.raw`\bshape ?[:=] *(hex\w*)`,
  ].join('|'),
  'i',
);
const OTHER_BOARD_FLAG = new RegExp(
  [
    // As in `# hexagonal`.
    String.raw`^\s*# *(hex|hexagonal|triangular|torus|toroidal)\s*$`,
    // As in `wrap: true`.
    String.raw`\b(hex|torus|toroidal|wrap|warps?|bridges?) ?[:=] *(?:true|yes)\b`,
  ].join('|'),
  'im',
);
/** With a `fill` line beside it, a `type` is the board's, whatever its name. */
const TYPE = /\btype ?: *(\w+)/i;
const FILL = /\bfill ?: *(true|false)\b/i;
const SQUARE_KIND = /^(square|rect|grid|normal|standard|classic|regular|numberlink|flow)/i;
const NO_FILL = /\b(fill|cover) ?[:=] *(false|no|0)\b/i;

export function isDeclaration(line: string): boolean {
  return [OTHER_BOARD, OTHER_BOARD_FLAG, TYPE, FILL, NO_FILL].some((pattern) => pattern.test(line));
}

/** Refuses a header that declares a board which is not a flat one of square cells. */
export function checkBoardKind(header: string): void {
  const type = FILL.test(header) ? TYPE.exec(header)?.[1] : undefined;
  const kind =
    (OTHER_BOARD.exec(header) ?? OTHER_BOARD_FLAG.exec(header))?.slice(1).find(Boolean) ?? type;
  if (kind && !SQUARE_KIND.test(kind))
    refuse(
      `its header declares a board of the kind ${quoted(kind)}, but only flat grids of square cells are supported; remove that line if this is one`,
    );
}

export function declaresNoFill(header: string): boolean {
  return NO_FILL.test(header);
}
