import type { Picture } from '../picture.js';
import type { Square } from './cut-square.js';

/** The detector misses a face that fills the view. */
const WHOLE_VIEW_MARGIN = 1.15;
const TILE_SHARE = 0.5;
const QUARTER_TURNS = [0, 0.5, -0.5, 1].map((halfTurns) => halfTurns * Math.PI);

/** Where to look for a face, likeliest first: the whole picture at each turn, then its parts. */
export function searchesOf(picture: Picture): Square[][] {
  return [[wholeOf(picture)], tilesOf(picture)].flatMap((squares) =>
    QUARTER_TURNS.map((angle) => squares.map((square) => ({ ...square, angle }))),
  );
}

function wholeOf({ width, height }: Picture): Square {
  const side = Math.max(width, height) * WHOLE_VIEW_MARGIN;
  return { centre: { x: width / 2, y: height / 2 }, side, angle: 0 };
}

/** Overlapping squares, in which a document's portrait is large enough for the detector. */
function tilesOf({ width, height }: Picture): Square[] {
  const side = Math.max(width, height) * TILE_SHARE;
  return centresAlong(height, side).flatMap((y) =>
    centresAlong(width, side).map((x) => ({ centre: { x, y }, side, angle: 0 })),
  );
}

function centresAlong(length: number, side: number): number[] {
  if (length <= side) return [length / 2];
  const steps = Math.ceil((length - side) / (side / 2));
  return Array.from(
    { length: steps + 1 },
    (_, step) => side / 2 + ((length - side) * step) / steps,
  );
}
