import { decode } from './decode-browser.ts';
import { pictureReader } from './input.ts';

export type { Picture, PictureOptions, PictureResult } from './input.ts';

/** Reads the puzzle in a screenshot or a flat scan. */
export const readPicture = pictureReader(decode);
