import sharp, { type Sharp } from 'sharp';
import { type Picture, UnreadableFile } from '../picture.js';

/** Enough for the small print of a card that fills a third of an A4 scan. */
export const LONGEST_SIDE = 2400;

const MOST_PIXELS = 50_000_000;

export function refuseIfTooLarge(size: { width: number; height: number }): void {
  if (size.width * size.height > MOST_PIXELS) {
    throw new UnreadableFile('too_large', 'The image is over 50 megapixels. Send a smaller one.');
  }
}

export function fromPicture({ width, height, rgb }: Picture): Sharp {
  return sharp(rgb, { raw: { width, height, channels: 3 } });
}

export function fromRgba(
  data: Uint8Array | Uint8ClampedArray,
  width: number,
  height: number,
): Sharp {
  return sharp(data, { raw: { width, height, channels: 4 } });
}

export function shrunkTo(image: Sharp, longestSide: number): Sharp {
  return image.resize(longestSide, longestSide, { fit: 'inside', withoutEnlargement: true });
}

export async function toPicture(image: Sharp): Promise<Picture> {
  const { data, info } = await image
    .flatten({ background: 'white' })
    .toColourspace('srgb')
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true });
  return { width: info.width, height: info.height, rgb: data };
}
