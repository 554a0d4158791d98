import { imageDimensionsFromData } from 'image-dimensions';
import { ThroughlineError } from '../../core/errors.ts';
import { startsPicture } from '../../formats/text/binary.ts';
import { refuse } from '../../formats/text/reading.ts';
import type { Size } from '../../grid/polygons.ts';

/** Room for a page scanned at 600 dots an inch. */
const MOST_PIXELS = 40_000_000;
const MOST_PICTURE_BYTES = 50 << 20;
/** Room for a 4K screen. It bounds the time and the memory, and is well within the largest canvas on iOS. */
export const MOST_PIXELS_READ = 8_500_000;

export const FILE_KINDS = 'PNG, JPEG, WebP, AVIF or GIF';

/** The size at which a picture is decoded. */
export function sizeToRead({ width, height }: Size): Size {
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS_READ / (width * height)));
  const [wide, high] = [width, height].map((side) => Math.max(1, Math.floor(side * scale)));
  return { width: wide, height: high };
}

export function checkPixels({ width, height }: Size): void {
  if (width * height > MOST_PIXELS)
    throw new ThroughlineError(
      'too-large',
      `this picture is ${width}×${height}, which is over the limit of ${MOST_PIXELS / 1e6} million pixels, so crop it to the board`,
    );
}

export function checkBytes(count: number): void {
  if (count > MOST_PICTURE_BYTES)
    throw new ThroughlineError(
      'too-large',
      `this picture is over the limit of ${MOST_PICTURE_BYTES >> 20} MB`,
    );
}

export function refuseDamaged(): never {
  return refuse(
    'this picture could not be opened, and may be damaged or cut short, so save it again as a PNG',
  );
}

/** Goes by a file's header alone, so that nothing too large is ever decoded. */
export function checkFile(bytes: Uint8Array): void {
  if (!startsPicture(bytes)) refuse(`this is not a ${FILE_KINDS} picture`);
  checkBytes(bytes.length);
  checkPixels(imageDimensionsFromData(bytes) ?? refuseDamaged());
}
