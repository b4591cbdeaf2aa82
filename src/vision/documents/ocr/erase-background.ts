import sharp from 'sharp';
import { fromPicture, toPicture } from '../../images/pixels.js';
import type { Picture } from '../../picture.js';

/** Half the thickest stroke that is still print, in line heights. */
const STROKE_RADIUS = 0.13;

/**
 * Dark print on white, without whatever is thicker than its strokes: watermarks, stamps, shadows.
 * The background is the picture with its thin dark lines closed up.
 */
export async function eraseBackground(picture: Picture, lineHeight: number): Promise<Picture> {
  const { width, height } = picture;
  const radius = Math.max(2, Math.round(STROKE_RADIUS * lineHeight));
  const grey = await fromPicture(picture).greyscale().raw().toBuffer();
  const brightestNear = (values: Uint8Array): Uint8Array =>
    spread(spread(values, 1, radius), width, radius);
  const background = inverted(brightestNear(inverted(brightestNear(grey))));
  const print = new Uint8ClampedArray(grey.length);
  for (let at = 0; at < grey.length; at++) {
    print[at] = (255 * ((grey[at] ?? 0) + 1)) / ((background[at] ?? 0) + 1);
  }
  return toPicture(sharp(print, { raw: { width, height, channels: 1 } }));
}

function inverted(values: Uint8Array): Uint8Array {
  return values.map((value) => 255 - value);
}

/** Each value becomes the greatest within `radius` strides of it. */
function spread(values: Uint8Array, stride: number, radius: number): Uint8Array {
  const result = new Uint8Array(values.length);
  for (let offset = -radius * stride; offset <= radius * stride; offset += stride) {
    const end = values.length - Math.max(0, offset);
    for (let at = Math.max(0, -offset); at < end; at++) {
      result[at] = Math.max(result[at] ?? 0, values[at + offset] ?? 0);
    }
  }
  return result;
}
