// A grid as a program's source holds it: a list of rows in brackets.
import { refuse } from '../reading.ts';
import type { Block } from './candidate.ts';
import { couldBeRow, fieldsOf } from './cells.ts';
import { sidesIn } from './sizes.ts';

const COMMENT = /\/\/.*|(?<=[\]})],? {1,8})#.*/g;
const STRING = /"([^"\n]*)"|'([^'\n]*)'/g;

/** Unlike the start of some JSON, in which an object begins with a key. */
export function startsRows(text: string): boolean {
  return /^[\s[{(]*([-\d._#]| \]\[|[a-z][,\s]|(none|null|nil|undefined)\b|("[^"]*"|'[^']*')\s*([,\]}]))/i.test(
    text,
  );
}

/** Whether a list is still open after its last row so far. */
export function isOpenList(text: string): boolean {
  const count = (brackets: RegExp): number => text.match(brackets)?.length ?? 0;
  return (
    /[\]})"'],$|[[{]$/.test(text.replaceAll(COMMENT, '').trimEnd()) &&
    count(/[[{(]/g) > count(/[\]})]/g)
  );
}

/** Brackets with no others in them. */
interface Innermost {
  readonly text: string;
  readonly start: number;
  /** Where the brackets around it open, if there are any. */
  readonly parent: number | undefined;
}

function innermostIn(code: string): Innermost[] {
  const found: Innermost[] = [];
  const open: number[] = [];
  let last = -1;
  for (const { 0: bracket, index } of code.matchAll(/[[\]{}()]/g)) {
    if ('[{('.includes(bracket)) open.push((last = index));
    else if (open.pop() === last)
      found.push({ text: code.slice(last + 1, index), start: last, parent: open.at(-1) });
  }
  return found;
}

function asLine(list: string): string {
  return (
    list
      .replaceAll(/\s+/g, ' ')
      .trim()
      .replace(/,$/, '')
      // NumPy prints a whole float with a bare point.
      .replaceAll(/(?<=^|[ ,])(-?\d+)\.(?=[ ,]|$)/g, '$1')
  );
}

/** The block with a line for each row of its list, if it is one. */
export function fromSourceCode(block: Block): Block | undefined {
  const text = block.lines.join('\n');
  if (!/[[{(]/.test(text)) return undefined;
  const code = text.replaceAll(COMMENT, '');
  // This passes over the brackets of a declaration, as in `int grid[5][5]`.
  const lists = innermostIn(code).filter(
    ({ text: list }) => list.includes(',') || fieldsOf(list).length > 1,
  );
  const isRow = ({ text: list }: Innermost): boolean => couldBeRow(asLine(list));
  const first = lists.findIndex((list) => isRow(list) || startsRows(list.text));
  if (first < 0) return undefined;
  const rows = lists.slice(first);
  const before = code.slice(0, rows[0].start);
  const around = rows
    .map(({ start, text: list }, at) => code.slice(start + list.length + 2, rows.at(at + 1)?.start))
    .join('');
  // Cells outside the brackets show that these belong to a title, or to a slip.
  const outside = [...before.split('\n').slice(0, -1), ...around.split('\n')];
  if (
    outside.some(
      (line) =>
        fieldsOf(line).length > 0 && /[\d.]/.test(line) && couldBeRow(line) && !sidesIn(line),
    )
  )
    return undefined;
  if (rows.length === 1 && !/^[\s\]});,]*$/.test(around)) return undefined;
  if (
    rows.some(({ parent }) => parent !== rows[0].parent) ||
    (rows[0].parent === undefined && around.includes('='))
  )
    refuse(
      'this seems to be source code with several lists in it; keep only the list of one grid’s rows',
    );

  const heading = [...block.heading, before.replaceAll('_', ' ')];
  const strings =
    rows.length === 1
      ? Array.from(rows[0].text.matchAll(STRING), (match) => match[1] ?? match[2])
      : [];
  return strings.length > 1 && strings.every(({ length }) => length > 1)
    ? { ...block, heading, lines: strings, isFramed: true }
    : { ...block, heading, lines: rows.map(({ text: list }) => asLine(list)) };
}
