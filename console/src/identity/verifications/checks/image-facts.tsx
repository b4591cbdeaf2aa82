import type { ReactNode } from 'react';
import type { Detail } from '../../../shared/Details';
import { Tag } from '../../../shared/Tag';
import { inWords } from '../../../shared/words';
import type { Signal } from '../evidence/evidence';
import { tallyOf } from '../evidence/Signals';
import type { Check } from '../verification';

/** The parts of a result that come from a document, a selfie or head turns. */
interface ImageResult {
  document_type?: string;
  signals?: Signal[];
  retake?: string;
  faces?: number;
  face?: 'same' | 'unsure' | 'different';
  compared_with?: string;
  distance?: number;
  estimated_age?: number;
  estimated_gender?: string;
  advisory?: boolean;
  method?: string;
}

const IMAGE_CHECKS = /^(document_verification|face_match|selfie|liveness|age_gender)/;

const FACE_VERDICTS: Record<NonNullable<ImageResult['face']>, ReactNode> = {
  same: <Tag tone="good">Same person</Tag>,
  unsure: <Tag tone="warn">Uncertain</Tag>,
  different: <Tag tone="bad">Someone else</Tag>,
};

export function isImageCheck({ type }: Check): boolean {
  return IMAGE_CHECKS.test(type);
}

/** The extracted fields and each signal are shown under Evidence. */
export function imageFactsOf(check: Check): Detail[] {
  const result: ImageResult = check.result;
  return [
    ['Image not usable', result.retake],
    ['Document', result.document_type && inWords(result.document_type)],
    ['Signals', result.signals && tallyOf(result.signals)],
    ['Method', result.method && inWords(result.method)],
    ['Faces found', result.faces],
    ...faceMatchOf(result),
    ...estimatesOf(result),
  ];
}

function faceMatchOf({ face, compared_with: against = '', distance }: ImageResult): Detail[] {
  if (!face) return [];
  const reference =
    against === 'document' ? 'The document’s portrait' : `The ${inWords(against)} record’s photo`;
  return [
    ['Face match', FACE_VERDICTS[face]],
    ['Selfie compared with', reference],
    ['Face distance', `${distance} (lower is more alike)`],
  ];
}

function estimatesOf({ advisory, estimated_age, estimated_gender }: ImageResult): Detail[] {
  if (!advisory) return [];
  return [
    ['Estimated age', `About ${estimated_age}`],
    ['Estimated gender', estimated_gender && inWords(estimated_gender)],
    ['Advisory', 'These are rough estimates, and weigh nothing in the decision.'],
  ];
}
