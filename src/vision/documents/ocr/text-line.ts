import type { Box } from './box.js';

export interface Glyph {
  /** One ASCII character. */
  char: string;
  /** From 0 to 1. Letter case and look-alikes (O and 0, I and 1) are not held against it. */
  confidence: number;
  /** The same, with look-alikes told apart. */
  strictConfidence: number;
  /** Where it is on the level page. */
  x: number;
}

export interface TextLine {
  box: Box;
  isMrz: boolean;
  glyphs: Glyph[];
}

export function textOf(glyphs: Glyph[]): string {
  return glyphs.map((glyph) => glyph.char).join('');
}

/** That of the least certain letter or digit. */
export function confidenceOf(glyphs: Glyph[]): number {
  const meaningful = glyphs.filter((glyph) => /[a-z\d]/i.test(glyph.char));
  return Math.min(1, ...meaningful.map((glyph) => glyph.confidence));
}

export function median(values: number[]): number {
  return values.toSorted((one, other) => one - other)[Math.floor(values.length / 2)] ?? 0;
}
