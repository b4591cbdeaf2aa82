import { fileTypeFromBuffer } from 'file-type';
import sharp, { type Sharp } from 'sharp';
import { type Picture, UnreadableFile } from '../picture.js';
import { openHeic } from './open-heic.js';
import { openPdf } from './open-pdf.js';
import { LONGEST_SIDE, refuseIfTooLarge, shrunkTo, toPicture } from './pixels.js';

const OPENERS: Record<string, (bytes: Buffer) => Promise<Sharp>> = {
  'image/jpeg': openImage,
  'image/png': openImage,
  'image/webp': openImage,
  'image/heic': openHeic,
  'image/heif': openHeic,
  'application/pdf': openPdf,
};

/** Goes by the file's first bytes, never by its name or declared type. */
export async function decodePicture(bytes: Buffer): Promise<Picture> {
  try {
    const type = await fileTypeFromBuffer(bytes);
    const open = OPENERS[type?.mime ?? ''];
    if (!open) {
      throw new UnreadableFile('unsupported_type', 'Send a JPEG, PNG, WebP, HEIC or PDF file.');
    }
    return await toPicture(shrunkTo(await open(bytes), LONGEST_SIDE));
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    throw new UnreadableFile('corrupt', 'The file is damaged or incomplete. Send it again.');
  }
}

async function openImage(bytes: Buffer): Promise<Sharp> {
  // Phones write JPEGs that draw warnings. The size limit is ours, for the sake of its message.
  const image = sharp(bytes, { failOn: 'error', limitInputPixels: false });
  refuseIfTooLarge(await image.metadata());
  return image.autoOrient();
}
