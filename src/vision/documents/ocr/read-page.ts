import type { Picture } from '../../picture.js';
import { type Box, contains, slant } from './box.js';
import { eraseBackground } from './erase-background.js';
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
  const boxes = joinLines(await findAllLines(page)).sort((one, other) => one.y - other.y);
  const lines: TextLine[] = [];
  for (const box of boxes.slice(0, MOST_LINES)) {
    lines.push(await readLine(page, { box, isMrz: false }, PLAIN_VIEW));
  }
  return readAgain(page, markMrzLines(lines), PLAIN_VIEW, (line) => line.isMrz);
}

/** A watermark hides the lines under it until it is erased, which also erases white print. */
async function findAllLines(page: Picture): Promise<Box[]> {
  const asItIs = await findLevelLines(page);
  const lineHeight = median(asItIs.map((box) => box.height));
  const erased = await findLevelLines(await eraseBackground(page, lineHeight));
  const isKnown = (box: Box): boolean =>
    erased.some((other) => contains(other, box) || contains(box, other));
  return [...erased, ...asItIs.filter((box) => !isKnown(box))];
}

async function findLevelLines(page: Picture): Promise<Box[]> {
  const found = await findLines(page, DETECTION_PIXELS);
  const tallest = TALLEST_LINE * median(found.map((box) => box.height));
  return found.filter((box) => slant(box.angle, 0) < MOST_SLANT && box.height < tallest);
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
