import { type Box, boxAround, cornersOf, offsetIn, pointIn } from './box.js';
import { type TextLine, textOf } from './text-line.js';

const SHORTEST_MRZ_TEXT = 12;
/** Names that fill their line have a single `<<`, and a full data line may have no filler. */
const MRZ_TEXT = /<.*<|\d{6}[MF<]\d{6}/;

/**
 * Marks the lines of a machine-readable zone and gives each the zone's whole width, because the
 * detector loses long runs of filler, and with them the check digits at the end.
 */
export function markMrzLines(lines: TextLine[]): TextLine[] {
  const rows: Box[] = [];
  const candidates = lines.filter(looksLikeMrz).map((line) => line.box);
  for (const box of candidates.sort((one, other) => other.width - one.width)) {
    if (!rows.some((row) => isOnRow(row, box))) rows.push(box);
  }
  const isInZone = (line: TextLine): boolean => rows.some((row) => isOnRow(row, line.box));
  const zone = lines.filter(isInZone).flatMap((line) => cornersOf(line.box));
  const mrzLines = rows
    .sort((one, other) => (offsetIn(one, other).y > 0 ? -1 : 1))
    .map((row) => {
      const whole = boxAround(zone, row.angle);
      const centre = pointIn(row, offsetIn(row, whole).x, 0);
      return { box: { ...row, ...centre, width: whole.width }, isMrz: true, glyphs: [] };
    });
  return [...lines.filter((line) => !isInZone(line)), ...mrzLines];
}

function looksLikeMrz(line: TextLine): boolean {
  const text = textOf(line.glyphs).replaceAll(' ', '');
  return text.length >= SHORTEST_MRZ_TEXT && MRZ_TEXT.test(text);
}

function isOnRow(row: Box, box: Box): boolean {
  return Math.abs(offsetIn(row, box).y) < row.height / 2;
}
