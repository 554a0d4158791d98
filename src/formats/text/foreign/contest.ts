// A Numberlink of the Algorithm Design Contest: `SIZE 5X5`, `LINE_NUM 4`, and then `LINE#1 (x,y)-(x,y)` for each pair.
import { counted } from '../../../core/words.ts';
import { boardOfSize, genreNamed, quoted, refuse, validated } from '../reading.ts';
import { placeClue, type FileFormat } from './format.ts';

const HEAD = /^\s*SIZE +(\d+) ?X ?(\d+)(?: ?X ?(\d+))?\s+LINE_NUM +(\d+)/i;
/** Later years give each end a layer. */
const PAIR = /^LINE#(\d+)\((\d+),(\d+)(?:,1)?\)-?\((\d+),(\d+)(?:,1)?\)$/i;
const NAME = 'an Algorithm Design Contest file';

export const CONTEST_FILE: FileFormat = {
  starts: (line) => /^\s*SIZE +\d+ ?X ?\d+( ?X ?\d+)?\s*$/.test(line),
  continues: (_, line) => /^\s*(LINE[#_]|$)/i.test(line),
  read(text, genres) {
    const [head, width, height, layers = '1', pairs] =
      HEAD.exec(text) ??
      refuse(
        `this seems to be ${NAME}, but it has no LINE_NUM; above a grid, write only the size, as in 5x5`,
      );
    if (Number(layers) !== 1)
      refuse(`this is ${NAME} with ${layers} layers, and only flat boards are supported`);
    const board = boardOfSize(genreNamed('numberlink', genres), {
      width: Number(width),
      height: Number(height),
    });
    const lines = text
      .slice(head.length)
      .split('\n')
      .filter((line) => line.trim() !== '');
    for (const line of lines) {
      const match =
        PAIR.exec(line.replaceAll(/\s/g, '')) ??
        refuse(`this is ${NAME}, but ${quoted(line.trim())} is not a pair of ends`);
      const [number, column, row, otherColumn, otherRow] = match.slice(1).map(Number);
      placeClue(board, row, column, number);
      placeClue(board, otherRow, otherColumn, number);
    }
    if (lines.length !== Number(pairs))
      refuse(`this is ${NAME} of ${counted(Number(pairs), 'pair')}, but it lists ${lines.length}`);
    // The contest's rules let cells stay empty.
    return { board: validated({ ...board, cover: false }) };
  },
};
