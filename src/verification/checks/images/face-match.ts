import type { Face } from '../../../vision/face-reading.js';
import { compareFaces } from '../../../vision/faces/compare-faces.js';
import type { Check, CheckContext, Submitted } from '../check.js';
import { concluded, type Outcome, toReject, toReview, unavailable } from '../outcome.js';
import { withoutRecord } from '../registry-answers.js';
import { selfieOf, withoutEvidence } from './awaiting.js';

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
    if (!query || checksDocument(context) || context.evidence.document.state !== 'missing')
      return matchDocumentFace(context);
    const selfie = selfieOf(context);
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
  const { document, portrait } = context.evidence;
  // Its text matters only where the document itself is checked.
  const onlyFaceCounts = document.state === 'unusable' && portrait && !checksDocument(context);
  if (document.state !== 'ready' && !onlyFaceCounts)
    return withoutEvidence('document', document, context);
  const selfie = selfieOf(context);
  if (selfie.state !== 'ready') return withoutEvidence('selfie', selfie, context);
  if (!portrait)
    return concluded(0, [toReview('no_portrait', 40, 'No face was found on the document.')], {});
  if (document.state !== 'ready') return compare(selfie, portrait, 'document');
  if (document.sha256 === selfie.sha256) {
    return concluded(
      0,
      [toReview('selfie_is_document', 60, 'The selfie is the image of the document.')],
      {},
    );
  }
  return { ...compare(selfie, portrait, 'document'), documentArtifactId: document.artifactId };
}

function checksDocument({ requested }: CheckContext): boolean {
  return requested.some((type) => type.startsWith('document_verification'));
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
