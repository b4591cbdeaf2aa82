import type { Picture } from '../../picture.js';
import { type Box, pointIn } from './box.js';

/** What lies in the box, made level. Past the picture's edge, the edge repeats. */
export function cutOut(picture: Picture, box: Box): Picture {
  const width = Math.max(1, Math.round(box.width));
  const height = Math.max(1, Math.round(box.height));
  const rgb = Buffer.alloc(width * height * 3);
  const stepX = Math.cos(box.angle);
  const stepY = Math.sin(box.angle);
  for (let row = 0; row < height; row++) {
    const start = pointIn(box, -width / 2, row - height / 2);
    for (let column = 0; column < width; column++) {
      const x = clamp(start.x + column * stepX, picture.width - 2);
      const y = clamp(start.y + column * stepY, picture.height - 2);
      for (let channel = 0; channel < 3; channel++) {
        rgb[(row * width + column) * 3 + channel] = blend(picture, x, y, channel);
      }
    }
  }
  return { width, height, rgb };
}

function clamp(value: number, most: number): number {
  return Math.max(0, Math.min(value, most));
}

/** The value between four pixels. */
function blend({ width, rgb }: Picture, x: number, y: number, channel: number): number {
  const left = Math.floor(x);
  const top = Math.floor(y);
  const above = (top * width + left) * 3 + channel;
  const below = above + width * 3;
  const upper = mix(rgb[above] ?? 0, rgb[above + 3] ?? 0, x - left);
  const lower = mix(rgb[below] ?? 0, rgb[below + 3] ?? 0, x - left);
  return mix(upper, lower, y - top);
}

function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}
