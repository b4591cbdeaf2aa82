import { type Point, stepFrom } from '../geometry.js';
import type { Picture } from '../picture.js';

/** A part of a picture. It may be turned, and may reach past the edges. */
export interface Square {
  centre: Point;
  side: number;
  angle: number;
}

const CHANNELS = 3;
const MAX_SAMPLES_ACROSS = 3;

/** Where a point of a cut, `size` pixels wide, lies in the picture. */
export function placeInPicture(point: Point, square: Square, size: number): Point {
  const offset = {
    x: (point.x / size - 0.5) * square.side,
    y: (point.y / size - 0.5) * square.side,
  };
  return stepFrom(square.centre, offset, square.angle);
}

/** Redraws a square upright, `size` pixels wide. What lies outside the picture is black. */
export function cutSquare(picture: Picture, square: Square, size: number): Picture {
  // Shrinking with one sample a pixel would turn fine print into noise.
  const samplesAcross = Math.min(Math.ceil(square.side / size), MAX_SAMPLES_ACROSS);
  const fineSize = size * samplesAcross;
  const start = placeInPicture({ x: 0.5, y: 0.5 }, square, fineSize);
  const stepX = (Math.cos(square.angle) * square.side) / fineSize;
  const stepY = (Math.sin(square.angle) * square.side) / fineSize;

  const sums = new Float32Array(size * size * CHANNELS);
  for (let row = 0; row < fineSize; row++) {
    for (let column = 0; column < fineSize; column++) {
      const x = start.x + column * stepX - row * stepY;
      const y = start.y + column * stepY + row * stepX;
      const pixel = Math.floor(row / samplesAcross) * size + Math.floor(column / samplesAcross);
      addColour(picture, x - 0.5, y - 0.5, sums, pixel * CHANNELS);
    }
  }
  const colours = sums.map((sum) => Math.round(sum / samplesAcross ** 2));
  return { width: size, height: size, rgb: Buffer.from(new Uint8Array(colours)) };
}

/** Blends the four pixels around a point into `sums`. */
function addColour(picture: Picture, x: number, y: number, sums: Float32Array, at: number): void {
  const { width, height, rgb } = picture;
  if (x < 0 || y < 0 || x >= width - 1 || y >= height - 1) return;
  const across = x - Math.floor(x);
  const down = y - Math.floor(y);
  for (let channel = 0; channel < CHANNELS; channel++) {
    const above = (Math.floor(y) * width + Math.floor(x)) * CHANNELS + channel;
    const below = above + width * CHANNELS;
    const upper = rgb[above]! * (1 - across) + rgb[above + CHANNELS]! * across;
    const lower = rgb[below]! * (1 - across) + rgb[below + CHANNELS]! * across;
    sums[at + channel]! += upper * (1 - down) + lower * down;
  }
}
