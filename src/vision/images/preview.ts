import type { Picture } from '../picture.js';
import { fromPicture, shrunkTo } from './pixels.js';

const PREVIEW_SIDE = 1400;
const PREVIEW_QUALITY = 82;

/** A JPEG made from the pixels alone, so that nothing else in the upload reaches a reviewer. */
export function toPreview(picture: Picture, quarterTurns: number): Promise<Buffer> {
  const upright = fromPicture(picture).rotate(quarterTurns * 90);
  return shrunkTo(upright, PREVIEW_SIDE).jpeg({ quality: PREVIEW_QUALITY }).toBuffer();
}
