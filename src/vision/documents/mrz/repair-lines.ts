import { asDigits, asLetters } from '../look-alikes.js';
import { type Glyph, median, textOf } from '../ocr/text-line.js';

export interface MrzLines {
  lines: string[];
  /** The glyphs behind the name, and behind everything else. */
  nameGlyphs: Glyph[];
  dataGlyphs: Glyph[];
}

const TD1_LENGTH = 30;
const TD2_LENGTH = 36;
const TD3_LENGTH = 44;

const DATE_AND_CHECK = String.raw`[\dOQIZSB]{7}`;
const LIFE = `(${DATE_AND_CHECK})([MFX<])(${DATE_AND_CHECK})`;
/** Number and check digit, nationality, birth, sex, expiry and the rest. */
const PASSPORT_DATA = new RegExp(String.raw`^(.{9}[\dOQIZSB<])(.{3})${LIFE}(.*)$`);
const CARD_DATA = new RegExp(`^${LIFE}(.{3})(.*)$`);

/** The zone's lines at their proper lengths, or undefined if they are not all there. */
export function repairLines(rows: Glyph[][]): MrzLines | undefined {
  const filled = rows.map(restoreFiller);
  for (const [index, row] of filled.entries()) {
    const [before, after] = [filled[index - 1], filled[index + 1]];
    const repaired = before && ((after && threeLines(before, row, after)) ?? twoLines(before, row));
    if (repaired) return repaired;
  }
  return undefined;
}

function twoLines(top: Glyph[], bottom: Glyph[]): MrzLines | undefined {
  const match = PASSPORT_DATA.exec(textOf(bottom));
  if (!match) return undefined;
  const [, number = '', nationality = '', birth = '', sex = '', expiry = '', rest = ''] = match;
  const heading = asLetters(textOf(top));
  const length = heading.startsWith('P') ? TD3_LENGTH : TD2_LENGTH;
  const start = withCheckDigit(number) + asLetters(nationality) + life(birth, sex, expiry);
  const lines = [fitNames(heading, length), start + fitEnd(rest, length - start.length)];
  return { lines, nameGlyphs: top, dataGlyphs: bottom };
}

function threeLines(top: Glyph[], middle: Glyph[], bottom: Glyph[]): MrzLines | undefined {
  const match = CARD_DATA.exec(textOf(middle));
  if (!match) return undefined;
  const [, birth = '', sex = '', expiry = '', nationality = '', rest = ''] = match;
  const first = textOf(top).padEnd(TD1_LENGTH, '<').slice(0, TD1_LENGTH);
  const optional = first.slice(15).replace(/^[\dOI]+(?=<)/, asDigits);
  const start = life(birth, sex, expiry) + asLetters(nationality);
  const lines = [
    asLetters(first.slice(0, 5)) + withCheckDigit(first.slice(5, 15)) + optional,
    start + fitEnd(rest, TD1_LENGTH - start.length),
    fitNames(asLetters(textOf(bottom)), TD1_LENGTH),
  ];
  return { lines, nameGlyphs: bottom, dataGlyphs: [...top, ...middle] };
}

function life(birth: string, sex: string, expiry: string): string {
  return asDigits(birth) + sex + asDigits(expiry);
}

function withCheckDigit(number: string): string {
  return number.slice(0, -1) + asDigits(number.slice(-1));
}

/** After three fillers nothing more can come, so what was read there is misread filler. */
function fitNames(text: string, length: number): string {
  const start = text.slice(0, 5);
  const names = text.slice(5).replace(/<<<.*/, '');
  return (start + names).padEnd(length, '<').slice(0, length);
}

/** Optional data, filler and the last check digits. Only the filler's length is in doubt. */
function fitEnd(text: string, length: number): string {
  const [, data = '', checks = ''] = /^(.*?)<+([^<]{0,2})$/.exec(text) ?? ['', text];
  const start = data.replace(/^[\dOI]+$/, asDigits).padEnd(length - checks.length, '<');
  return (start + asDigits(checks)).slice(0, length);
}

/** The recogniser runs fillers together, but in a fixed-width font the distances tell. */
function restoreFiller(glyphs: Glyph[]): Glyph[] {
  const steps = glyphs.map((glyph, index) => glyph.x - (glyphs[index - 1]?.x ?? glyph.x));
  const pitch = median(steps.slice(1));
  return glyphs.flatMap((glyph, index) => {
    const missing = Math.floor((steps[index] ?? 0) / pitch - 0.75);
    if (!(missing > 0 && missing < TD3_LENGTH)) return [glyph];
    // Between two other characters, what is missing may be anything.
    const isFiller = glyph.char === '<' || glyphs[index - 1]?.char === '<';
    if (!isFiller) return [{ ...glyph, confidence: 0 }];
    return [...Array<Glyph>(missing).fill({ ...glyph, char: '<' }), glyph];
  });
}
