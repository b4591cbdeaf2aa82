import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { beforeAll, describe, expect, it } from '@jest/globals';
import PdfDocument from 'pdfkit';
import sharp, { type Sharp } from 'sharp';
import type { DocumentReading } from '../../src/vision/document-reading.js';
import { decodePicture } from '../../src/vision/images/decode-picture.js';
import { toPreview } from '../../src/vision/images/preview.js';
import { turned } from '../../src/vision/images/turn.js';

const SPECIMENS = path.join(import.meta.dirname, '../support/specimens');

function plain(background: string, width = 96, height = 64): Sharp {
  return sharp({ create: { width, height, channels: 4, background } });
}

function redPdf(options: PDFKit.PDFDocumentOptions = {}): Promise<Buffer> {
  const pdf = new PdfDocument({ size: [96, 64], ...options });
  pdf.rect(0, 0, 96, 64).fill('red').end();
  return buffer(pdf);
}

const halfOf = (bytes: Buffer): Buffer => bytes.subarray(0, bytes.length / 2);

describe('decoding a file', () => {
  it.each<[string, () => Promise<Buffer>]>([
    ['JPEG', () => plain('red').jpeg().toBuffer()],
    ['PNG', () => plain('red').png().toBuffer()],
    ['16-bit PNG', () => plain('red').toColourspace('rgb16').png().toBuffer()],
    ['WebP', () => plain('red').webp().toBuffer()],
    ['HEIC', async () => readFileSync(path.join(SPECIMENS, 'red.heic'))],
    ['PDF', () => redPdf()],
  ])('reads a %s', async (_format, make) => {
    const { width, height, rgb } = await decodePicture(await make());
    expect(width / height).toBeCloseTo(1.5);
    expect(rgb.length).toBe(width * height * 3);
    expect([...rgb.subarray(0, 3)].map((value) => Math.round(value / 255))).toEqual([1, 0, 0]);
  });

  it('applies the EXIF orientation', async () => {
    const bytes = await plain('red').withMetadata({ orientation: 6 }).jpeg().toBuffer();
    expect(await decodePicture(bytes)).toMatchObject({ width: 64, height: 96 });
  });

  it('makes what is transparent white', async () => {
    const { rgb } = await decodePicture(await plain('#0000').png().toBuffer());
    expect([...rgb.subarray(0, 3)]).toEqual([255, 255, 255]);
  });

  it('renders a huge PDF page small', async () => {
    const { width } = await decodePicture(await redPdf({ size: [14_000, 7000] }));
    expect(width).toBeLessThanOrEqual(2400);
  });

  it.each<[string, string, () => Promise<Buffer>]>([
    ['an executable', 'unsupported_type', async () => Buffer.from('MZ'.padEnd(512, '\0'))],
    ['an SVG', 'unsupported_type', async () => Buffer.from('<svg width="9" height="9"/>')],
    ['an empty file', 'unsupported_type', async () => Buffer.alloc(0)],
    ['a bomb', 'too_large', () => plain('white', 8000, 7000).png().toBuffer()],
    ['half a PNG', 'corrupt', async () => halfOf(await plain('red', 900).png().toBuffer())],
    ['half a JPEG', 'corrupt', async () => halfOf(await plain('red', 4000).jpeg().toBuffer())],
    ['a corrupt PDF', 'corrupt', async () => Buffer.from('%PDF-1.7\nand nothing more')],
    ['a locked PDF', 'locked', () => redPdf({ userPassword: 'secret' })],
  ])('refuses %s as %s', async (_what, reason, make) => {
    await expect(decodePicture(await make())).rejects.toMatchObject({ reason });
  });

  it('turns a picture, and previews it small and without metadata', async () => {
    const picture = await decodePicture(await plain('red', 2000, 1000).png().toBuffer());
    expect(await turned(picture, 1)).toMatchObject({ width: 1000, height: 2000 });
    const preview = await sharp(await toPreview(picture, 1)).metadata();
    expect(preview).toMatchObject({ format: 'jpeg', width: 700, height: 1400 });
    expect(preview.exif).toBeUndefined();
  });
});

describe('reading a document', () => {
  const damage = { turn: 1, tilt: 6, blur: 0.8, quality: 60 };
  const specimens = {
    passport: { type: 'passport', seed: 1, damage },
    licence: { type: 'drivers_license', seed: 1, carrier: 'none' },
    changedBirth: { type: 'residence_permit', seed: 1, carrier: 'TD2', tamper: 'dateOfBirth' },
    changedNumber: { type: 'voters_card', seed: 1, tamper: 'number' },
    blurred: { type: 'passport', seed: 1, damage: { ...damage, blur: 9 } },
  };
  type Name = keyof typeof specimens;
  let results: Record<Name, { reading: DocumentReading; truth: Record<string, unknown> }>;

  const failed = (name: Name): string[] =>
    results[name].reading.signals
      .filter((signal) => signal.status === 'failed')
      .map((signal) => signal.name);

  beforeAll(() => {
    const script = path.join(SPECIMENS, 'read-specimens.js');
    const output = execFileSync(process.execPath, [script, JSON.stringify(specimens)]);
    results = JSON.parse(output.toString());
  });

  it.each<Name>(['passport', 'licence'])('reads a turned and tilted %s', (name) => {
    const { reading, truth } = results[name];
    const { type, countryCode, quarterTurns, carrier: _carrier, ...fields } = truth;
    expect(reading).toMatchObject({ type, countryCode, quarterTurns, fields });
    expect(failed(name)).toEqual([]);
  });

  it('flags a printed date of birth that the MRZ contradicts, and reports neither', () => {
    expect(failed('changedBirth')).toEqual(['mrz_against_print']);
    expect(results.changedBirth.reading.fields.dateOfBirth).toBeUndefined();
  });

  it('flags a printed number that the barcode contradicts', () => {
    expect(failed('changedNumber')).toEqual(['barcode_against_print']);
  });

  it('asks for a retake of a blurred image, and does not call it a forgery', () => {
    expect(results.blurred.reading.retake).toBeDefined();
    expect(failed('blurred')).toEqual(['image_quality']);
  });
});
