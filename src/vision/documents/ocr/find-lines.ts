import type { Point } from '../../geometry.js';
import { fromPicture, toPicture } from '../../images/pixels.js';
import type { Picture } from '../../picture.js';
import { type Box, boxAround, grown, mainDirection } from './box.js';
import { models, type Output } from './models.js';

const SIDE_MULTIPLE = 32;
const TEXT_CHANCE = 0.3;
const FEWEST_PIXELS = 16;
/** A patch that is shorter than this for its height does not show which way it runs. */
const LEAST_ELONGATION = 3;
/** The detector marks only a line's core. This is PaddleOCR's rule for growing it back. */
const GROWTH = 1.5;

/** A box around each line of text, found on a copy of about `area` pixels. */
export async function findLines(picture: Picture, area: number): Promise<Box[]> {
  const scale = Math.sqrt(area / (picture.width * picture.height));
  const width = toMultiple(picture.width * scale);
  const height = toMultiple(picture.height * scale);
  const copy = await toPicture(fromPicture(picture).resize(width, height, { fit: 'fill' }));
  const chances = await (await models()).detect(copy);
  const toOriginal = ({ x, y }: Point): Point => ({
    x: ((x + 0.5) * picture.width) / width,
    y: ((y + 0.5) * picture.height) / height,
  });
  return patchesOf(chances)
    .filter((patch) => patch.length >= FEWEST_PIXELS)
    .map((patch) => toLine(patch.map(toOriginal), 1 / scale));
}

export function isElongated(box: Box): boolean {
  return box.width >= LEAST_ELONGATION * box.height;
}

function toMultiple(side: number): number {
  return Math.max(1, Math.round(side / SIDE_MULTIPLE)) * SIDE_MULTIPLE;
}

function toLine(points: Point[], pixelSize: number): Box {
  const fitted = boxAround(points, mainDirection(points));
  const outline = isElongated(fitted) ? fitted : boxAround(points, 0);
  const core = grown(outline, pixelSize / 2, pixelSize / 2);
  const margin = (GROWTH * core.width * core.height) / (2 * (core.width + core.height));
  return grown(core, margin, margin);
}

/** The connected patches of text. It clears `values` as it goes. */
function patchesOf({ values, columns }: Output): Point[][] {
  const patches: Point[][] = [];
  for (let start = 0; start < values.length; start++) {
    if ((values[start] ?? 0) < TEXT_CHANCE) continue;
    const patch: Point[] = [];
    const waiting = [start];
    for (const index of waiting) {
      if ((values[index] ?? 0) < TEXT_CHANCE) continue;
      values[index] = 0;
      const x = index % columns;
      patch.push({ x, y: Math.floor(index / columns) });
      waiting.push(index - columns, index + columns);
      if (x > 0) waiting.push(index - 1);
      if (x < columns - 1) waiting.push(index + 1);
    }
    patches.push(patch);
  }
  return patches;
}
