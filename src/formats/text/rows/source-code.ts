// A grid as a program's source holds it: a list of rows in brackets.
import JSON5 from 'json5';
import * as v from 'valibot';
import { refuse } from '../reading.ts';
import type { Rows } from './cells.ts';
import { spacedRows } from './drawn.ts';
import { classify, type Line } from './lines.ts';

/** A bracket that ends its line, or a list of lists or of strings, or a list that is assigned. */
const START = /(^\s*\(|[=\w] ?\(|[[{])\s*(#.*|\/\/.*)?$|([[{(]\s*(vec!)?[[{("']|= ?[[{(]).*,/;
const STRING = String.raw`"[^"\n]*"|'[^'\n]*'`;
const STRING_OR_COMMENT = new RegExp(`(${STRING})|(?:#|//).*`, 'g');
/** JSON5 has no `None`, `nan` or other bare words. */
const STRING_OR_WORD = new RegExp(`(${STRING})|[a-z_][\\w.]*`, 'gi');
const INNERMOST = /[[{(]([^[\]{}(),]*,[^[\]{}()]*)[\]})]/;
const SEVERAL_LISTS =
  'this seems to be source code, but not one list of rows; keep only one grid’s rows, with a pair of brackets around each';

const cell = v.nullable(v.union([v.string(), v.number()]));
const listSchema = v.union([v.array(v.string()), v.array(v.array(cell))]);

export function startsCode(line: string): boolean {
  return START.test(line.slice(0, 1000));
}

/** How many more brackets a line opens than it closes. */
export function bracketsOpened(line: string): number {
  const code = line.replaceAll(STRING_OR_COMMENT, '');
  return code.split(/[[{(]/).length - code.split(/[\]})]/).length;
}

/** The cells of a list whose rows are strings, or lists of cells. */
export function rowsOfList(list: unknown): Rows | undefined {
  if (!v.is(listSchema, list) || list.length === 0) return undefined;
  const rows = list.map((row) =>
    typeof row === 'string' ? classify(row, 0).cells : row.map((each) => String(each ?? '').trim()),
  );
  const strings = list.filter((row) => typeof row === 'string');
  const hasSpaces = strings.some(
    (row, at) => /^ | $|  /.test(row) || rows[at].length !== rows[0].length,
  );
  const areFlush = strings.every(({ length }) => length === strings[0].length);
  const spaced = hasSpaces && areFlush && spacedRows(strings, true);
  return spaced || (rows.every(({ length }) => length > 0) ? rows : undefined);
}

export function rowsInCode([{ text }, ...more]: readonly Line[]): Rows {
  // The rows are the innermost lists. Between them, a second closing bracket would end one grid of several.
  const parts = text.replaceAll(STRING_OR_COMMENT, '$1').split(INNERMOST);
  const lists = parts.filter((_, at) => at % 2 === 1);
  const between = parts.slice(2, -1).filter((_, at) => at % 2 === 0);
  // A row of one cell has no comma, and must not pass for part of the declaration.
  const hasLoneCell =
    /[\]})]\s*,\s*$/.test(parts[0]) || /^\s*,\s*[[{(]/.test(parts[parts.length - 1]);
  if (more.length > 0 || hasLoneCell || between.some((part) => !/^[\s,]*(vec!)?$/.test(part)))
    refuse(SEVERAL_LISTS);
  const json = lists.map(
    (list) =>
      `[${list.replaceAll(STRING_OR_WORD, (word, string?: string) => string ?? `"${word}"`)}]`,
  );
  let rows: unknown[];
  try {
    rows = JSON5.parse(`[${json.join()}]`);
  } catch (error) {
    refuse(
      `this seems to be source code, but its list cannot be read (${(error as SyntaxError).message})`,
    );
  }
  return rowsOfList(rows.length === 1 ? rows[0] : rows) ?? refuse(SEVERAL_LISTS);
}
