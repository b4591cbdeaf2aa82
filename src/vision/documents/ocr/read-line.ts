import { fromPicture, toPicture } from '../../images/pixels.js';
import type { Picture } from '../../picture.js';
import { grown, pointIn } from './box.js';
import { cutOut } from './cut-out.js';
import { MRZ_ALPHABET, PRINT_ALPHABET, toGlyphs, toSteps } from './decode-steps.js';
import { eraseBackground } from './erase-background.js';
import { models } from './models.js';
import { restoreSpaces } from './restore-spaces.js';
import type { Glyph, TextLine } from './text-line.js';
import type { View } from './views.js';

const STRIP_HEIGHT = 48;
const WIDEST_STRIP = 2400;
const STEP_WIDTH = 8;
/** Added at each end, in line heights. */
const END_MARGIN = 0.2;
const SOFTENING = 0.8;

export async function readLine(
  page: Picture,
  { box, isMrz }: Omit<TextLine, 'glyphs'>,
  view: View,
): Promise<TextLine> {
  const area = grown(box, END_MARGIN * box.height, view.margin * box.height);
  const stretch = isMrz ? view.mrzStretch : view.stretch;
  const strip = await toStrip(cutOut(page, area), { ...view, stretch });
  const glyphs = (await recognise(strip, isMrz)).map((glyph) => ({
    ...glyph,
    x: pointIn(area, (glyph.x / strip.width - 0.5) * area.width, 0).x,
  }));
  return { box, isMrz, glyphs };
}

async function recognise(strip: Picture, isMrz: boolean): Promise<Glyph[]> {
  const loaded = await models();
  const output = await loaded.recognise(strip);
  const steps = toSteps(output, loaded.symbols, isMrz ? MRZ_ALPHABET : PRINT_ALPHABET);
  const glyphs = toGlyphs(steps).map((glyph) => ({ ...glyph, x: glyph.x * STEP_WIDTH }));
  return isMrz ? glyphs : restoreSpaces(glyphs, strip);
}

async function toStrip(line: Picture, view: View): Promise<Picture> {
  const natural = (view.stretch * STRIP_HEIGHT * line.width) / line.height;
  const width = Math.ceil(Math.min(natural, WIDEST_STRIP) / STEP_WIDTH) * STEP_WIDTH;
  let source = line;
  if (view.filter === 'bleach') source = bleached(line);
  if (view.filter === 'erase') source = await eraseBackground(line, line.height);
  const strip = fromPicture(source).resize(width, STRIP_HEIGHT, { fit: 'fill' });
  if (view.filter === 'soften') strip.blur(SOFTENING);
  if (view.filter === 'bleach') strip.normalise();
  return toPicture(strip);
}

/** Each pixel's brightest channel: coloured stamps and patterns fade, and black print stays. */
function bleached(picture: Picture): Picture {
  const rgb = Buffer.from(picture.rgb);
  for (let at = 0; at < rgb.length; at += 3) {
    const brightest = Math.max(rgb[at] ?? 0, rgb[at + 1] ?? 0, rgb[at + 2] ?? 0);
    rgb[at] = rgb[at + 1] = rgb[at + 2] = brightest;
  }
  return { ...picture, rgb };
}
