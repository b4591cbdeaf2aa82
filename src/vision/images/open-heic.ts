import type { Sharp } from 'sharp';
import { fromRgba, refuseIfTooLarge } from './pixels.js';

/** The decoder applies the file's own rotation. */
export async function openHeic(bytes: Buffer): Promise<Sharp> {
  const { default: heic } = await import('heic-decode');
  const images = await heic.all({ buffer: bytes });
  try {
    const [first] = images;
    if (!first) throw new Error('The file holds no image.');
    refuseIfTooLarge(first);
    const { data, width, height } = await first.decode();
    return fromRgba(data, width, height);
  } finally {
    images.dispose();
  }
}
