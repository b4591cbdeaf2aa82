import type { Picture } from '../picture.js';
import { fromPicture, toPicture } from './pixels.js';

/** Clockwise. */
export async function turned(picture: Picture, quarterTurns: number): Promise<Picture> {
  if (quarterTurns % 4 === 0) return picture;
  return toPicture(fromPicture(picture).rotate(quarterTurns * 90));
}
