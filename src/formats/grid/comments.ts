// A line that starts with # is usually a comment, but may be a row that begins with a hole.
import { amended, type Block } from './candidate.ts';
import { couldBeRow, fieldsOf, fitsAmong, isBlankMark, tokensOf } from './cells.ts';
import { cornerColumns } from './drawn.ts';
import { isRuling } from './frames.ts';
import { hasCross, sidesIn } from './sizes.ts';

/** Neither a link's bare fragment nor a row that starts with a spreadsheet's error is one. */
export function looksLikeComment(line: string): boolean {
  return /^\s*"?#(?!\/p\d+\/|[A-Z][A-Z/0]+[!?]?"?[\t;,])/.test(line);
}

function hasBlank(line: string): boolean {
  const hasEmptyField = /^\t|[\t;,][ "]*([\t;,]|$)/.test(line);
  return hasEmptyField || tokensOf(line).some(isBlankMark);
}

function isAllHoles(line: string): boolean {
  return !hasBlank(line) && tokensOf(line).every((token) => token.startsWith('#'));
}

/**
 * The ways to read a grid's lines, likeliest first. A line that looks like a comment is a row if it has the grid's width and
 * a size line counts it. Failing that, it must not be all holes, and it must have a blank or be needed to make a puzzle.
 */
export function withoutComments(block: Block): Block[] {
  const { lines } = block;
  const plain = lines.filter((line) => !looksLikeComment(line));
  if (plain.length === lines.length) return [block];
  const sides = sidesIn(plain.at(0) ?? '');
  if (cornerColumns(lines.slice(sides ? 1 : 0))) return [block];
  const isSurelySized = sides !== undefined && hasCross(plain[0]);
  const sample = plain
    .slice(sides && (isSurelySized || plain.length > 1 || sides.includes(lines.length - 1)) ? 1 : 0)
    .filter((line) => !isRuling(line));
  const rowLike = new Set(
    lines.filter((line) => looksLikeComment(line) && couldBeRow(line) && fitsAmong(line, sample)),
  );
  const keeping = (isRow: (line: string) => boolean): string[] =>
    lines.filter((line) => !looksLikeComment(line) || (rowLike.has(line) && isRow(line)));

  const usual = [keeping(hasBlank), keeping((line) => !isAllHoles(line))];
  const below = lines.slice(lines.indexOf(plain[0]) + 1);
  const counted = (sides ? [sides, sides.toReversed()] : []).flatMap(([width, height]) => {
    const rows = below.filter(
      (line) =>
        !looksLikeComment(line) || (width === 1 ? fieldsOf(line).length === 1 : rowLike.has(line)),
    );
    return rows.length === height ? [[plain[0], ...rows]] : [];
  });
  const ways = isSurelySized ? [...counted, ...usual] : [usual[0], ...counted, usual[1]];
  return ways
    .filter(({ length }) => length > 0)
    .map((way, doubt) => {
      const comments = [...rowLike].filter((line) => !way.includes(line));
      return amended({ ...block, lines: way, comments }, { doubt });
    });
}
