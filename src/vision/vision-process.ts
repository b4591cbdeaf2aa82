// The entry point of the process that holds the models. It takes one task at a time.
import type { Analysis, VisionReply, VisionTask } from './analysis.js';
import { decodePicture } from './images/decode-picture.js';
import { toPreview } from './images/preview.js';
import { turned } from './images/turn.js';
import { UnreadableFile } from './picture.js';

async function analyse({ kind, bytes }: VisionTask): Promise<Analysis> {
  const picture = await decodePicture(Buffer.from(bytes));
  const { readFace } = await import('./faces/read-face.js');
  if (kind === 'face')
    return { readings: { faces: await readFace(picture) }, preview: await toPreview(picture, 0) };
  // Imported apart, so that faces work where the optional OCR runtime is not installed.
  const { readDocument } = await import('./documents/read-document.js');
  const document = await readDocument(picture);
  const faces = await readFace(await turned(picture, document.quarterTurns));
  return {
    readings: { faces, document },
    preview: await toPreview(picture, document.quarterTurns),
  };
}

function toReply(error: unknown): VisionReply {
  return error instanceof UnreadableFile ? { unreadable: error.message } : { fault: String(error) };
}

process.on('message', (task: VisionTask) => {
  void analyse(task)
    .catch(toReply)
    .then((reply) => process.send?.(reply));
});
process.on('disconnect', () => process.exit());
