import type { Face } from '../../../vision/face-reading.js';
import { compareFaces } from '../../../vision/faces/compare-faces.js';
import type { Check, CheckContext, Submitted } from '../check.js';
import { concluded, type Outcome, toReject, toReview, unavailable } from '../outcome.js';
import { withoutRecord } from '../registry-answers.js';
import { withoutEvidence } from './awaiting.js';

const CONCERNS = {
  same: [],
  unsure: [
    toReview(
      'face_uncertain',
      45,
      'The two faces are neither clearly the same nor clearly different.',
    ),
  ],
  different: [toReject('face_mismatch', 90, 'The selfie shows someone else.')],
};

function registryNumber({
  individual = {},
}: Submitted): { lookup: 'bvn' | 'nin'; number: string } | undefined {
  if (individual.nin) return { lookup: 'nin', number: individual.nin };
  return individual.bvn ? { lookup: 'bvn', number: individual.bvn } : undefined;
}

/** Against the document if there is one, or one is expected, and else against the registry's photo. */
export const faceMatch: Check = {
  topic: 'face',
  inputs: (submitted) =>
    registryNumber(submitted) ? ['selfie_image'] : ['doc_image', 'selfie_image'],
  run: async (context) => {
    const query = registryNumber(context);
    const expectsDocument = context.requested.some((type) =>
      type.startsWith('document_verification'),
    );
    if (!query || expectsDocument || context.evidence.document.state !== 'missing')
      return matchDocumentFace(context);
    const { selfie } = context.evidence;
    if (selfie.state !== 'ready') return withoutEvidence('selfie', selfie, context);
    const answer = await context.registry.person(query);
    if (answer.outcome !== 'found') return withoutRecord(query.lookup.toUpperCase(), answer);
    const face =
      answer.record.photo && (await context.findFace(Buffer.from(answer.record.photo, 'base64')));
    if (!face)
      return unavailable(
        'not_supported',
        'The registry has no usable photo. Send a document instead.',
      );
    return compare(selfie, face, query.lookup);
  },
};

export function matchDocumentFace(context: CheckContext): Outcome {
  const { document, selfie } = context.evidence;
  // A document that cannot be read may still show a face, but it is about to be replaced.
  if (document.state !== 'ready') return withoutEvidence('document', document, context);
  const { portrait } = document.value;
  if (selfie.state !== 'ready') return withoutEvidence('selfie', selfie, context);
  if (portrait) return compare(selfie, portrait, 'document');
  return concluded(0, [toReview('no_portrait', 40, 'No face was found on the document.')], {});
}

function compare(
  selfie: { artifactId: string; value: Face },
  reference: Face,
  against: string,
): Outcome {
  const { distance, verdict } = compareFaces(selfie.value.descriptor, reference.descriptor);
  const rounded = Math.round(distance * 100) / 100;
  const result = {
    compared_with: against,
    face: verdict,
    distance: rounded,
    selfie_artifact_id: selfie.artifactId,
  };
  return concluded(Math.max(0, Math.round(100 - 100 * distance) / 100), CONCERNS[verdict], {
    result,
  });
}
