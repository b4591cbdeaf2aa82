import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { fromPicture } from '../../images/pixels.js';
import type { Picture } from '../../picture.js';

type Reader = typeof import('zxing-wasm/reader');

/** Blurred bars often read once they are larger and sharpened. */
const ENLARGED_WIDTH = 2200;
const SHARPENING = { sigma: 2.5, m1: 2, m2: 3, y2: 60, y3: 60 };

/** A local threshold copes with uneven light, and one for each row with thin, blurred bars. */
const ATTEMPTS = [
  { isEnhanced: false, binarizer: 'LocalAverage' },
  { isEnhanced: true, binarizer: 'LocalAverage' },
  { isEnhanced: true, binarizer: 'GlobalHistogram' },
] as const;

let loading: Promise<Reader> | undefined;

async function load(): Promise<Reader> {
  const reader = await import('zxing-wasm/reader');
  // Without its own copy, the library fetches one.
  const path = createRequire(import.meta.url).resolve('zxing-wasm/reader/zxing_reader.wasm');
  const wasmBinary = new Uint8Array(await readFile(path)).buffer;
  reader.prepareZXingModule({ overrides: { wasmBinary } });
  return reader;
}

/** The text of the QR and PDF417 codes in the first of these pictures that shows any. */
export async function scanBarcodes(pictures: Picture[]): Promise<string[]> {
  const { readBarcodes } = await (loading ??= load());
  for (const { isEnhanced, binarizer } of ATTEMPTS) {
    for (const picture of pictures) {
      const found = await readBarcodes(await toGreyImage(picture, isEnhanced), {
        formats: ['QRCode', 'PDF417'],
        textMode: 'Plain',
        binarizer,
      });
      const texts = found.filter((code) => code.isValid).map((code) => code.text);
      if (texts.length > 0) return texts;
    }
  }
  return [];
}

/** As a PGM file, which costs nothing to write or read. */
async function toGreyImage(picture: Picture, isEnhanced: boolean): Promise<Uint8Array> {
  const image = fromPicture(picture).greyscale();
  if (isEnhanced)
    image.resize(ENLARGED_WIDTH, ENLARGED_WIDTH, { fit: 'inside' }).sharpen(SHARPENING);
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  return Buffer.concat([Buffer.from(`P5 ${info.width} ${info.height} 255\n`), data]);
}
