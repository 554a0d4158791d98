import { decode } from './decode-browser.ts';
import { resultWith, type Picture, type PictureOptions, type PictureResult } from './input.ts';

export type { Picture, PictureOptions, PictureResult };

/** Reads the puzzle in a screenshot or a flat scan. */
export function readPicture(
  picture: Picture,
  options: PictureOptions = {},
): Promise<PictureResult> {
  return resultWith(decode, picture, options);
}
