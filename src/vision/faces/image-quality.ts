import { mean } from '../geometry.js';
import type { Picture } from '../picture.js';

export interface Quality {
  /** Grey levels between the darkest and lightest twentieth of the face. */
  contrast: number;
  /** Shares of the face with no detail left. */
  black: number;
  white: number;
  /** Fine detail relative to coarse, so that neither skin tone nor light changes it. */
  sharpness: number;
}

/** Hair and background lie in the chip's margin. */
const MARGIN_SHARE = 0.22;
const BLACK_LEVEL = 6;
const WHITE_LEVEL = 250;
const TAIL_SHARE = 0.05;
const FINE_PIXELS = 2;
const COARSE_PIXELS = 8;

export function qualityOf(chip: Picture): Quality {
  const pixels = innerPixels(chip);
  const levels = pixels.map((pixel) => greyAt(chip, pixel)).sort((a, b) => a - b);
  const tail = Math.floor(levels.length * TAIL_SHARE);
  return {
    contrast: levels.at(-tail)! - levels[tail]!,
    black: levels.filter((level) => level <= BLACK_LEVEL).length / levels.length,
    white: levels.filter((level) => level >= WHITE_LEVEL).length / levels.length,
    sharpness: detail(chip, pixels, FINE_PIXELS) / (detail(chip, pixels, COARSE_PIXELS) || 1),
  };
}

function innerPixels({ width, height }: Picture): number[] {
  const margin = Math.round(width * MARGIN_SHARE);
  const pixels: number[] = [];
  for (let y = margin; y < height - margin; y++) {
    for (let x = margin; x < width - margin; x++) pixels.push(y * width + x);
  }
  return pixels;
}

function greyAt({ rgb }: Picture, pixel: number): number {
  return 0.299 * rgb[pixel * 3]! + 0.587 * rgb[pixel * 3 + 1]! + 0.114 * rgb[pixel * 3 + 2]!;
}

/** How far pixels differ from their four neighbours `reach` away. */
function detail(chip: Picture, pixels: number[], reach: number): number {
  const steps = [-reach, reach, -reach * chip.width, reach * chip.width];
  const squares = pixels.map((pixel) => {
    const around = mean(steps.map((step) => greyAt(chip, pixel + step)));
    return (greyAt(chip, pixel) - around) ** 2;
  });
  return Math.sqrt(mean(squares));
}
