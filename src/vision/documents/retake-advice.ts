import { fromPicture } from '../images/pixels.js';
import type { Picture } from '../picture.js';
import { median, type TextLine } from './ocr/text-line.js';

/** Of 255. */
const DARKEST_MEAN = 50;
const FEWEST_LINES = 3;
const SMALLEST_LINE_PIXELS = 14;

/** The likeliest reason why a picture could not be read, as advice to whoever took it. */
export async function retakeAdvice(picture: Picture, lines: TextLine[]): Promise<string> {
  const { channels } = await fromPicture(picture).stats();
  if (channels.every((channel) => channel.mean < DARKEST_MEAN)) {
    return 'The photo is too dark. Take it again in better light.';
  }
  if (lines.length < FEWEST_LINES) {
    return 'No document could be made out. Fill the frame with it, and hold the camera still.';
  }
  if (median(lines.map((line) => line.box.height)) < SMALLEST_LINE_PIXELS) {
    return 'The writing is too small to read. Move closer, or send a larger image.';
  }
  return 'Some details could not be read. Show the whole side with your name, sharp and without glare.';
}
