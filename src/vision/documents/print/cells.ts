import { type Box, pointIn } from '../ocr/box.js';
import { type Glyph, type TextLine, textOf } from '../ocr/text-line.js';
import { findLabels } from './find-labels.js';
import type { LabelKind } from './labels.js';

/** A part of a line that is either one label or one value. */
export interface Cell {
  label?: LabelKind;
  glyphs: Glyph[];
  /** Of its whole line. */
  box: Box;
  left: number;
  right: number;
}

/** In line heights. Wider than any space. */
const COLUMN_GAP = 2;

export function toCells(line: TextLine): Cell[] {
  return columnsOf(line).flatMap((glyphs) => {
    const cells: Cell[] = [];
    let at = 0;
    for (const { kind, start, end } of findLabels(textOf(glyphs))) {
      cells.push(...cellOf(glyphs.slice(at, start), line.box));
      cells.push(...cellOf(glyphs.slice(start, end), line.box, kind));
      at = end;
    }
    return [...cells, ...cellOf(glyphs.slice(at), line.box)];
  });
}

/** How far down the page the middle of the cell's line is, at `x`. */
export function levelAt({ box }: Cell, x: number): number {
  return pointIn(box, x - box.x, 0).y;
}

function columnsOf({ glyphs, box }: TextLine): Glyph[][] {
  const columns: Glyph[][] = [];
  let lastX = -Infinity;
  for (const glyph of glyphs) {
    if (glyph.char !== ' ') {
      if (glyph.x - lastX > COLUMN_GAP * box.height) columns.push([]);
      lastX = glyph.x;
    }
    columns.at(-1)?.push(glyph);
  }
  return columns;
}

/** Without the punctuation at either end. Nothing, if that is all there is. */
function cellOf(all: Glyph[], box: Box, label?: LabelKind): Cell[] {
  const isMeaningful = (glyph: Glyph): boolean => /[a-z\d]/i.test(glyph.char);
  const glyphs = all.slice(all.findIndex(isMeaningful), all.findLastIndex(isMeaningful) + 1);
  const [first, last] = [glyphs[0], glyphs.at(-1)];
  return first && last ? [{ label, glyphs, box, left: first.x, right: last.x }] : [];
}
