import type { PDFiumDocument, PDFiumLibrary } from '@hyzyla/pdfium';
import type { Sharp } from 'sharp';
import { UnreadableFile } from '../picture.js';
import { fromRgba, LONGEST_SIDE } from './pixels.js';

/** The first page, at one size in pixels however large it claims to be. */
export async function openPdf(bytes: Buffer): Promise<Sharp> {
  // An instance for each file: WebAssembly memory never shrinks, and a bad file can spoil it.
  const { PDFiumLibrary } = await import('@hyzyla/pdfium');
  const library = await PDFiumLibrary.init();
  try {
    const page = (await load(library, bytes)).getPage(0);
    const { originalWidth, originalHeight } = page.getOriginalSize();
    const scale = LONGEST_SIDE / Math.max(originalWidth, originalHeight);
    const { data, width, height } = await page.render({ scale, render: 'bitmap' });
    return fromRgba(data, width, height);
  } finally {
    library.destroy();
  }
}

async function load(library: PDFiumLibrary, bytes: Buffer): Promise<PDFiumDocument> {
  try {
    return await library.loadDocument(bytes);
  } catch (error) {
    if (/password|security/i.test(String(error))) {
      throw new UnreadableFile('locked', 'The PDF is locked. Send one that needs no password.');
    }
    throw error;
  }
}
