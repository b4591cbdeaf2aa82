import { IDENTITY } from '../../../subjects/standing.js';
import type { Check } from '../check.js';
import { concluded, didRun } from '../outcome.js';
import { documentVerification } from './document-verification.js';
import { matchDocumentFace } from './face-match.js';

export const documentWithFace: Check = {
  topic: IDENTITY,
  inputs: () => ['doc_image', 'selfie_image'],
  run: async (context) => {
    const document = await documentVerification.run(context);
    if (context.evidence.document.state !== 'ready') return document;
    const face = matchDocumentFace(context);
    // Leaving before the selfie must not wipe out what was wrong with the document.
    if (face.status === 'unavailable' && document.status !== 'passed') return document;
    if (!didRun(face)) return face;
    const confidence = Math.min(document.confidence, face.confidence);
    const result = { ...document.result, ...face.result };
    return concluded(confidence, [...document.concerns, ...face.concerns], { ...document, result });
  },
};
