import type { Picture } from '../../picture.js';
import { type Glyph, median } from './text-line.js';

/** A column with less ink than this share of the darkest ones is a gap. */
const GAP_INK = 0.38;
/** How much wider than the usual gap a space is, as a share of the strip's height. */
const SPACE_EXCESS = 0.14;
/** The rows at the top and bottom may hold parts of other lines. */
const IGNORED_MARGIN = 0.15;
/** These stand well apart from their neighbours, above all in a fixed-width font. */
const NARROW_GLYPHS = /[Iil1T.,:'-]/;

const APART_EXCESS = 0.04;
const NARROW_ALLOWANCE = 1.4;
const SURE_SPACE = 0.6;
/** A space that the recogniser half saw needs only this share of the width. */
const SUSPECTED_ALLOWANCE = 0.55;

/** Measures the gaps that the recogniser was unsure of. Glyphs are placed in the strip's pixels. */
export function restoreSpaces(read: Glyph[], strip: Picture): Glyph[] {
  const glyphs = read.filter((glyph) => glyph.char !== ' ');
  const ink = inkByColumn(strip);
  const darkest = median(ink.toSorted((one, other) => other - one).slice(0, ink.length / 3));
  const isGap = ink.map((amount) => amount < GAP_INK * darkest);
  const gaps = glyphs.map((glyph, index) => widestGap(isGap, glyphs[index - 1]?.x, glyph.x));
  const usual = median(gaps.slice(1));
  // A narrow glyph explains a wide gap only if its other side has one too, or is the line's end.
  const standsApart = (at: number, otherGapAt: number): boolean => {
    const otherGap = otherGapAt > 0 ? gaps[otherGapAt] : undefined;
    const isWide = otherGap === undefined || otherGap > usual + APART_EXCESS * strip.height;
    return isWide && NARROW_GLYPHS.test(glyphs[at]?.char ?? '');
  };
  return glyphs.flatMap((glyph, index) => {
    const before = glyphs[index - 1];
    if (!before) return [glyph];
    const seen = read.find(({ char, x }) => char === ' ' && x > before.x && x < glyph.x);
    let excess = SPACE_EXCESS * strip.height;
    if (standsApart(index - 1, index - 1) || standsApart(index, index + 1))
      excess *= NARROW_ALLOWANCE;
    if (seen) excess *= SUSPECTED_ALLOWANCE;
    const isSpace = (seen?.confidence ?? 0) > SURE_SPACE || (gaps[index] ?? 0) > usual + excess;
    return isSpace ? [{ ...glyph, char: ' ', x: (before.x + glyph.x) / 2 }, glyph] : [glyph];
  });
}

/** How much darker than the paper each column's darkest pixel is. */
function inkByColumn({ width, height, rgb }: Picture): number[] {
  const margin = Math.round(height * IGNORED_MARGIN);
  const darkest = Array.from({ length: width }, (_, column) => {
    let least = 255;
    for (let row = margin; row < height - margin; row++) {
      least = Math.min(least, rgb[(row * width + column) * 3 + 1] ?? 255);
    }
    return least;
  });
  const paper = median(darkest.toSorted((one, other) => other - one).slice(0, width / 8));
  return darkest.map((value) => paper - value);
}

function widestGap(isGap: boolean[], from: number | undefined, to: number): number {
  let widest = 0;
  let run = 0;
  for (const gap of isGap.slice(from ?? to, to)) {
    run = gap ? run + 1 : 0;
    widest = Math.max(widest, run);
  }
  return widest;
}
