// A grid as a program's source holds it: a list of rows in brackets.
import JSON5 from 'json5';
import * as v from 'valibot';
import { refuse } from '../reading.ts';
import type { Rows } from './cells.ts';
import { spacedRows } from './drawn.ts';
import { classify, type Line } from './lines.ts';

/** A declaration, and then brackets that hold more brackets, a string, or nothing more on that line. */
const START =
  /^((?:[^=#/"]*=)?\s*(?:new \w+(?:\[\d*\])+\s*|[\w.]+\((?=[[{]))?)(?=[[{(]\s*([[{(].*,|["'].*,|[[{(\s]*(#.*|\/\/.*)?$))/;
const STRING_OR_COMMENT = /"[^"\n]*"|'[^'\n]*'|(?:#|\/\/).*/g;
const TOKEN = new RegExp(`${STRING_OR_COMMENT.source}|[a-z_][\\w.]*|[{()}]`, 'gi');

const SEVERAL_LISTS =
  'this seems to be source code with several lists in it; keep only the list of one grid’s rows';

const cell = v.nullable(v.union([v.string(), v.number()]));
const listSchema = v.union([v.array(v.string()), v.array(v.array(cell))]);

export function startsCode(line: string): boolean {
  return START.test(line);
}

/** How many more brackets a line opens than it closes. */
export function bracketsOpened(line: string): number {
  const code = line.replaceAll(STRING_OR_COMMENT, '');
  return code.split(/[[{(]/).length - code.split(/[\]})]/).length;
}

/** What comes before the list, which may name its genre. */
export function declarationOf(code: string): string {
  return START.exec(code.split('\n', 1)[0])?.[1] ?? '';
}

/** The cells of a list whose rows are strings, or lists of cells. */
export function rowsOfList(list: unknown): Rows | undefined {
  if (!v.is(listSchema, list) || list.length === 0) return undefined;
  const strings = list.filter((row) => typeof row === 'string');
  const isFlush = strings.every(({ length }) => length === strings[0].length);
  const rows = list.map((row) =>
    typeof row === 'string' ? classify(row, 0).cells : row.map((each) => String(each ?? '').trim()),
  );
  const isRagged = rows.some(({ length }) => length !== rows[0].length);
  return (
    (isFlush &&
      (isRagged || strings.some((row) => /^ | $|  /.test(row))) &&
      spacedRows(strings, true)) ||
    rows
  );
}

/** Other languages' comments, brackets and bare words, as JSON5 writes them. */
function asJson5(token: string): string {
  if (/^[#/]/.test(token)) return '';
  if (/^\w/.test(token)) return `"${token}"`;
  return '{('.includes(token) ? '[' : '})'.includes(token) ? ']' : token;
}

export function rowsInCode([{ text: code }, ...more]: readonly Line[]): Rows {
  if (more.length > 0) refuse(SEVERAL_LISTS);
  const declaration = declarationOf(code);
  const list = code
    .slice(declaration.length)
    .replaceAll(TOKEN, asJson5)
    .replace(/[\s;,]*$/, '');
  let parsed: unknown;
  try {
    // In a call, as in `array([…], dtype=int)`, the list is the first argument.
    parsed = JSON5.parse(declaration.endsWith('(') ? list.replace(/(,[^[\]]*)?\]$/, '') : list);
  } catch (error) {
    const cause = (error as SyntaxError).message.replace('JSON5: ', '');
    refuse(`this seems to be source code, but its list cannot be read (${cause})`);
  }
  return rowsOfList(parsed) ?? refuse(SEVERAL_LISTS);
}
