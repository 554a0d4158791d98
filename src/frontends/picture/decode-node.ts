import sharp from 'sharp';
import { sizeToRead } from './limits.ts';
import type { Pixels } from './pixels.ts';

export async function decode(bytes: Uint8Array): Promise<Pixels> {
  const image = sharp(bytes, { autoOrient: true, failOn: 'error' });
  const { data, info } = await image
    .resize({ ...sizeToRead((await image.metadata()).autoOrient), fit: 'fill' })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}
