import type { Quality } from './image-quality.js';

export const NO_FACE = 'We could not find a face. Look at the camera, in good light.';

const MIN_FACE_WIDTH_PIXELS = 64;
const MAX_CLIPPED_SHARE = 0.4;
const MIN_CONTRAST_LEVELS = 14;
const MIN_SHARPNESS = 0.13;

/** Mean brightness is never used: it would refuse dark skin in good light. */
export function retakeAdvice(count: number, width: number, quality: Quality): string | undefined {
  if (count > 1) return 'There is more than one face. Take the photo on your own.';
  if (width < MIN_FACE_WIDTH_PIXELS) return 'Your face is too small. Move closer to the camera.';
  if (quality.white > MAX_CLIPPED_SHARE) return 'The light is too strong. Move out of the glare.';
  if (quality.black > MAX_CLIPPED_SHARE || quality.contrast < MIN_CONTRAST_LEVELS) {
    return 'The photo is too dark or faint. Face a window or a lamp.';
  }
  if (quality.sharpness < MIN_SHARPNESS) return 'The photo is blurred. Hold the camera still.';
  return undefined;
}
