// What is drawn or typed around the rows of a grid: rules, borders, quoting marks and row ends.
import { amended, type Block } from './candidate.ts';
import { fieldsOf, fitsAmong, isBlankMark, tokensOf, widthOf } from './cells.ts';
import { countsUp } from './labels.ts';

/** A line across a grid or a table, with no gap in it. */
export function isRuling(line: string): boolean {
  const text = line.trim();
  return /^[-=*~_+|:─-╿]{3,}$/.test(text) && /[-=*~_─━═]/.test(text);
}

/** Whether the rows write their blanks in some way other than with the rule's mark. */
function hasOtherBlanks(rule: string, rows: readonly string[]): boolean {
  const tokens = rows.flatMap(tokensOf);
  return tokens.some((token) => /^([._·•x]|-1?$)/i.test(token)) && !tokens.includes(rule.trim()[0]);
}

/** For rules that are as wide as the rows, and so could be rows of blanks. */
function withAndWithoutRules(block: Block, rule: string, rows: readonly string[]): Block[] {
  const { lines } = block;
  const mark = rule.trim()[0];
  const dilemma = {
    question: `a line of ${mark} could be a divider or a row of blanks`,
    advice: `remove it if it is a divider, or else put the size first as ${widthOf(rule)}x${lines.length}`,
  };
  const bare = amended(
    { ...block, lines: rows },
    { warning: `each line of ${mark} is taken for a divider, and not for a row` },
  );
  const isForeign = hasOtherBlanks(rule, rows);
  const isOnBothSides = lines[0] === rule && lines.at(-1) === rule && (isForeign || mark !== '_');
  if (isForeign && isOnBothSides) return [bare, amended(block, { doubt: 1 })];
  if (isForeign || (isOnBothSides && widthOf(rule) === rows.length))
    return [block, { ...bare, dilemma }];
  return [block, amended(isOnBothSides ? { ...bare, dilemma } : bare, { doubt: 1 })];
}

/** For each line, whether it could be a rule. Inside a frame, a line of the mark that the rows use for blanks is a row. */
function whichAreRules(lines: readonly string[]): boolean[] {
  const [top, bottom] = [lines[0], lines[lines.length - 1]];
  const hasDottedRules =
    top === bottom &&
    /^\s*([-=*~])( \1){2,}\s*$/.test(top) &&
    hasOtherBlanks(top, lines.slice(1, -1));
  if (!lines.some(isRuling)) return lines.map((line) => hasDottedRules && line === top);
  const rows = lines.filter((line) => !isRuling(line));
  const blanks = new Set(rows.flatMap(tokensOf).filter(isBlankMark));
  // Where no other row has a blank, a frame in another mark leaves the dash free to be one.
  if (blanks.size === 0 && isRuling(top) && !top.includes('-')) blanks.add('-');
  const isBlankRow = (line: string): boolean =>
    tokensOf(line).every((token) => blanks.has(token)) && fitsAmong(line, rows);
  return lines.map((line, at) =>
    isRuling(line)
      ? at === 0 || at === lines.length - 1 || !isBlankRow(line)
      : hasDottedRules && line === top,
  );
}

/** Rules are dropped at the top and the bottom, under a header, and where there is one between every two rows. */
function withoutRules(block: Block): Block[] {
  const { lines } = block;
  const isRule = whichAreRules(lines);
  const first = isRule.indexOf(false);
  if (first < 0) return [block];
  const last = isRule.lastIndexOf(false);
  const alternates =
    last - first > 2 && isRule.slice(first, last).every((each, at) => each === (at % 2 === 1));
  const isUnderHeader = (at: number): boolean =>
    at === first + 1 && countsUp(fieldsOf(lines[first]));
  const isDropped = (at: number): boolean =>
    isRule[at] && (at < first || at > last || alternates || isUnderHeader(at));
  const rows = lines.filter((_, at) => !isDropped(at));
  const others = rows.filter((line) => !isRuling(line));
  const inner = rows.find((line) => isRuling(line) && line.includes('-'));
  if (inner && !block.size && hasOtherBlanks(inner, others))
    return [
      {
        ...block,
        objection:
          'a line of dashes among the rows could be a divider or a row of blanks; write a row with dots, and put an empty line between puzzles',
      },
    ];
  const rule = lines.find((_, at) => isDropped(at));
  if (rule === undefined) return [block];
  return new Set(rule.replaceAll(' ', '')).size === 1 && fitsAmong(rule, others)
    ? withAndWithoutRules(block, rule, rows)
    : [{ ...block, lines: rows }];
}

/** As in `Row 1: 1 . . 3`. */
function withoutRowNames(block: Block): Block {
  const names = block.lines.map((line) => /^\s*(row ?\d+[:=.]?|\d+[:)]) /i.exec(line)?.[0] ?? '');
  if (!countsUp(names.map((name) => name.replaceAll(/\D/g, '') || '?'))) return block;
  return { ...block, lines: block.lines.map((line, at) => line.slice(names[at].length)) };
}

function withoutQuoting(block: Block): Block {
  const lines = block.lines.map((line) => line.replace(/^(> ?)+/, ''));
  return block.lines.every((line) => line.startsWith('>')) ? { ...block, lines } : block;
}

/** A mark that ends every row, but perhaps the last, and is nowhere else. */
function withoutRowEnds(block: Block): Block[] {
  const trimmed = block.lines.map((line) => line.trimEnd());
  const end = /(\\\\|[;,/\\])$/.exec(trimmed[0])?.[0];
  if (!end || !trimmed.slice(0, -1).every((line) => line.endsWith(end))) return [block];
  const lines = trimmed.map((line) => (line.endsWith(end) ? line.slice(0, -end.length) : line));
  if (lines.some((line) => line.includes(end) || line.trim() === '')) return [block];
  // In a spreadsheet of two columns, the mark is a separator before an empty field.
  const isOneField = lines.every((line) => /^\s*(\d\d?|\S)\s*$/.test(line));
  return isOneField ? [block] : [{ ...block, lines }];
}

function withoutSides(block: Block): Block {
  const lines = block.lines.map(
    (line) => /^\s*[|│┃║"'[]([^|│┃║"'[\]]+)[|│┃║"'\]]\s*$/.exec(line)?.[1] ?? '',
  );
  return lines.includes('') ? block : { ...block, lines, isFramed: true };
}

export function withoutFrames(block: Block): Block[] {
  return withoutRules(withoutQuoting(block))
    .map(withoutRowNames)
    .flatMap(withoutRowEnds)
    .map(withoutSides);
}
