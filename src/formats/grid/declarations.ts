// Other programs say in a header what kind of board follows, as in `# type: hex`.
import { quoted, refuse } from '../reading.ts';

const OTHER_BOARDS =
  'hex(?:es|agon(?:s|al)?)?|honeycomb|tri(?:angles?|angular)?|circle|circular|radial|ring|torus|toroidal|warps?|wrap(?:ped|ping)?|bridges?|cube|graph|freeform|octagon(?:s|al)?|penrose|cairo|kites?|cylind(?:er|rical)|m[oö]e?bius|sphere|3d';
const OTHER_BOARD = new RegExp(
  `\\b(?:type|grid|board|topology|geometry|lattice|tiling|layout|variant|cells) ?[:=] *(${OTHER_BOARDS})\\b|\\b(hex|hexagonal|triangular|toroidal) (?:grid|board|cells)\\b|\\bshape ?[:=] *(hex\\w*)`,
  'i',
);
/** As in `# hexagonal`, or `wrap: true`. */
const OTHER_BOARD_FLAG =
  /^\s*# *(hex|hexagonal|triangular|torus|toroidal)\s*$|\b(hex|torus|toroidal|wrap|warps?|bridges?) ?[:=] *(?:true|yes)\b/im;
/** With a `fill` line beside it, a `type` is the board's, whatever its name. */
const TYPE = /\btype ?: *(\w+)/i;
const FILL = /\bfill ?: *(true|false)\b/i;
const NO_FILL = /\b(fill|cover) ?[:=] *(false|no|0)\b/i;

export function isDeclaration(line: string): boolean {
  return [OTHER_BOARD, OTHER_BOARD_FLAG, TYPE, FILL, NO_FILL].some((pattern) => pattern.test(line));
}

/** Refuses a header that declares a board which is not a flat one of square cells. */
export function checkBoardKind(header: string): void {
  const type = FILL.test(header) ? TYPE.exec(header)?.[1] : undefined;
  const kind =
    (OTHER_BOARD.exec(header) ?? OTHER_BOARD_FLAG.exec(header))?.slice(1).find(Boolean) ?? type;
  if (kind && !/^(square|rect|grid|normal|standard|classic|regular|numberlink|flow)/i.test(kind))
    refuse(
      `its header declares a board of the kind ${quoted(kind)}, but only flat grids of square cells are supported; remove that line if this is one`,
    );
}

export function declaresNoFill(header: string): boolean {
  return NO_FILL.test(header);
}
