import { type Check, DETAILS } from '../check.js';
import { concluded } from '../outcome.js';
import { selfieOf, withoutEvidence } from './awaiting.js';

/** One face, clear enough to compare. It does not say whose. */
export const selfie: Check = {
  topic: DETAILS,
  inputs: () => ['selfie_image'],
  run: (context) => {
    const slot = selfieOf(context);
    if (slot.state !== 'ready') return Promise.resolve(withoutEvidence('selfie', slot, context));
    return Promise.resolve(
      concluded(1, [], { result: { faces: 1, artifact_id: slot.artifactId } }),
    );
  },
};
