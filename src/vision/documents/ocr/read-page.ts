import type { Picture } from '../../picture.js';
import { slant } from './box.js';
import { findLines } from './find-lines.js';
import { joinLines } from './join-lines.js';
import { MOST_SLANT } from './level-page.js';
import { markMrzLines } from './mrz-lines.js';
import { readLine } from './read-line.js';
import { median, type TextLine } from './text-line.js';
import { PLAIN_VIEW, type View } from './views.js';

const DETECTION_PIXELS = 800_000;
/** Bounds the time that a page of prose can take. */
const MOST_LINES = 90;
/** Against the median line. Anything taller is a watermark, a portrait or a barcode. */
const TALLEST_LINE = 3;

/** Every line of a level page, from the top. */
export async function readPage(page: Picture): Promise<TextLine[]> {
  const found = await findLines(page, DETECTION_PIXELS);
  const tallest = TALLEST_LINE * median(found.map((box) => box.height));
  const level = found.filter((box) => slant(box.angle, 0) < MOST_SLANT && box.height < tallest);
  const boxes = joinLines(level).sort((one, other) => one.y - other.y);
  const lines: TextLine[] = [];
  for (const box of boxes.slice(0, MOST_LINES)) {
    lines.push(await readLine(page, { box, isMrz: false }, PLAIN_VIEW));
  }
  return readAgain(page, markMrzLines(lines), PLAIN_VIEW, (line) => line.isMrz);
}

/** The same lines, with the chosen ones read afresh. */
export async function readAgain(
  page: Picture,
  lines: TextLine[],
  view: View,
  isChosen: (line: TextLine) => boolean,
): Promise<TextLine[]> {
  const again: TextLine[] = [];
  for (const line of lines) again.push(isChosen(line) ? await readLine(page, line, view) : line);
  return again;
}
