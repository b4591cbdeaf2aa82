import type { DocumentReading } from '../../document-reading.js';
import type { Picture } from '../../picture.js';
import { type Box, boxAround, cornersOf, grown, slant } from './box.js';
import { cutOut } from './cut-out.js';
import { findLines, isElongated } from './find-lines.js';
import { readLine } from './read-line.js';
import { median } from './text-line.js';
import { PLAIN_VIEW } from './views.js';

export interface Page {
  /** The part of the picture that holds text, upright and level. */
  picture: Picture;
  /** All of the picture, turned the same way. A barcode may lie outside the text. */
  whole: Picture;
  quarterTurns: DocumentReading['quarterTurns'];
}

const SURVEY_PIXELS = 500_000;
/** About 10 degrees: more than perspective bends lines, and less than a watermark slopes. */
export const MOST_SLANT = 0.17;
const SAMPLE_LINES = 4;
/** Both are in line heights. */
const SAMPLE_LENGTH = 8;
const PAGE_MARGIN = 3;

/** Undefined when the picture shows no text. */
export async function levelPage(picture: Picture): Promise<Page | undefined> {
  const found = await findLines(picture, SURVEY_PIXELS);
  const long = found.filter(isElongated);
  if (long.length === 0) return undefined;
  const direction = commonDirection(long);
  const lines = long.filter((line) => slant(line.angle, direction) < MOST_SLANT);
  const forward = await legibility(picture, lines, direction);
  const backward = await legibility(picture, lines, direction + Math.PI);
  const angle = forward >= backward ? direction : direction + Math.PI;
  const margin = PAGE_MARGIN * median(lines.map((line) => line.height));
  const area = grown(boxAround(found.flatMap(cornersOf), angle), margin, margin);
  const quarterTurns = (4 - Math.round(angle / (Math.PI / 2))) % 4;
  return {
    picture: cutOut(picture, area),
    whole: cutOut(picture, frameOf(picture, angle)),
    quarterTurns: quarterTurns as Page['quarterTurns'],
  };
}

function frameOf({ width, height }: Picture, angle: number): Box {
  return boxAround(cornersOf({ x: width / 2, y: height / 2, width, height, angle: 0 }), angle);
}

function commonDirection(lines: Box[]): number {
  const families = lines.map(({ angle }) =>
    lines.filter((line) => slant(line.angle, angle) < MOST_SLANT),
  );
  const largest = families.reduce((one, other) => (other.length > one.length ? other : one));
  const reference = largest[0]?.angle ?? 0;
  return median(largest.map((line) => facing(line.angle, reference)));
}

/** The same slope, pointing the way of `direction`. */
function facing(angle: number, direction: number): number {
  return angle + Math.PI * Math.round((direction - angle) / Math.PI);
}

/** How much of some lines can be read in one direction. */
async function legibility(picture: Picture, lines: Box[], direction: number): Promise<number> {
  const stride = Math.ceil(lines.length / SAMPLE_LINES);
  let score = 0;
  for (const line of lines.filter((_, index) => index % stride === 0)) {
    const width = Math.min(line.width, SAMPLE_LENGTH * line.height);
    const sample = { ...line, width, angle: facing(line.angle, direction) };
    const { glyphs } = await readLine(picture, { box: sample, isMrz: false }, PLAIN_VIEW);
    score += glyphs.filter(
      (glyph) => /[a-z\d<]/i.test(glyph.char) && glyph.confidence > 0.9,
    ).length;
  }
  return score;
}
