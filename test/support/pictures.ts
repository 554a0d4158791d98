import { familiesIn } from '../../scripts/pictures/fonts.ts';
import { drawPicture } from '../../scripts/pictures/picture.ts';
import type { Style } from '../../scripts/pictures/style.ts';
import { Random } from '../../src/core/random.ts';
import type { Path, Puzzle } from '../../src/formats/text/json.ts';

/** The classifier has not been trained on these. */
export const FAMILIES = familiesIn(['node_modules/@expo-google-fonts/figtree']);

/** A puzzle as a tidy app would show it, with any changes to that style. */
export async function plainPicture(
  puzzle: Puzzle,
  changes: Partial<Style> = {},
  paths: Path[] = [],
) {
  const isDotted = puzzle.genre === 'slitherlink';
  const style: Style = {
    pitch: 44,
    font:
      FAMILIES[0].find(({ postscriptName }) => postscriptName === 'Figtree-Medium') ??
      FAMILIES[0][0],
    page: [235, 235, 235],
    paper: [255, 255, 255],
    ink: [20, 20, 20],
    lattice: isDotted ? 'dots' : 'ruled',
    rule: [160, 160, 160],
    ruleWidth: 0.025,
    dotRadius: 0.06,
    frame: 'thick',
    wallWidth: 0.14,
    holes: 'filled',
    clues: isDotted ? 'plain' : 'disc',
    usesLetters: false,
    discRadius: 0.35,
    textHeight: isDotted ? 0.5 : 0.32,
    surroundings: 'margin',
    hasGlow: false,
    strayMarks: 0,
    tilt: undefined,
    jpegQuality: undefined,
    ...changes,
  };
  return (await drawPicture(puzzle, style, new Random('plain'), paths)).bytes;
}
