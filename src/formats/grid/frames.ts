// What is drawn or typed around the rows of a grid: rules, borders, quoting marks and row ends.
import { amended, type Block } from './candidate.ts';
import { fitsAmong, widthOf } from './cells.ts';

/** A line across a grid or a table, with no gap in it. */
export function isRuling(line: string): boolean {
  const text = line.trim();
  return /^[-=*~_+|:─-╿]{3,}$/.test(text) && /[-=*~_─━═]/.test(text);
}

/** Whether a line of dashes or the like could as well be a row of blanks. */
function couldBeBlanks(rule: string, rows: readonly string[]): boolean {
  const mark = rule.trim()[0];
  const isOtherBlankUsed = rows.some((row) => /[._·•x]/i.test(row));
  return (
    fitsAmong(rule, rows) &&
    (rows.some((row) => row.replaceAll('-1', '').includes(mark)) || !isOtherBlankUsed)
  );
}

/** Rules are dropped at the top and the bottom, and where there is one between every two rows. */
function withoutRules(block: Block): Block[] {
  const { lines } = block;
  const first = lines.findIndex((line) => !isRuling(line));
  if (first < 0) return [block];
  const inner = lines.slice(first, lines.findLastIndex((line) => !isRuling(line)) + 1);
  const alternates =
    inner.length > 3 && inner.every((line, at) => isRuling(line) === (at % 2 === 1));
  const rows = alternates ? inner.filter((line) => !isRuling(line)) : inner;
  if (rows.length === lines.length) return [block];
  const rule = lines.find((_, at) => at < first || at >= first + inner.length) ?? inner[1];
  const bare = { ...block, lines: rows };
  if (!fitsAmong(rule, rows)) return [bare];
  const warned = amended(bare, {
    warning: `the lines of ${rule.trim()[0]} are taken for rules, and not for rows`,
  });
  if (!couldBeBlanks(rule, rows)) return [warned, amended(block, { doubt: 1 })];

  const isOnBothSides = first > 0 && first + inner.length < lines.length;
  if (!isOnBothSides) return [block, amended(warned, { doubt: 1 })];
  const dilemma = {
    question: 'the first and last lines could be rules or rows of blanks',
    advice: `remove them if they are rules, or else put the size first as ${widthOf(rule)}x${lines.length}`,
  };
  return [block, amended({ ...warned, dilemma }, { doubt: Number(widthOf(rule) !== rows.length) })];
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
  const lines = block.lines.map((line) => /^\s*([|│┃║"'])([^|│┃║"']+)\1\s*$/.exec(line)?.[2] ?? '');
  return lines.includes('') ? block : { ...block, lines, isFramed: true };
}

export function withoutFrames(block: Block): Block[] {
  return withoutRules(withoutQuoting(block)).flatMap(withoutRowEnds).map(withoutSides);
}
