import { type Check, DETAILS } from '../check.js';
import { concluded } from '../outcome.js';
import { selfieOf, withoutEvidence } from './awaiting.js';

/** The estimates are too rough to hold against anyone, so they are shown and weigh nothing. */
export const ageGender: Check = {
  topic: DETAILS,
  inputs: () => ['selfie_image'],
  run: (context) => {
    const slot = selfieOf(context);
    if (slot.state !== 'ready') return Promise.resolve(withoutEvidence('selfie', slot, context));
    const result = {
      advisory: true,
      estimated_age: Math.round(slot.value.age),
      estimated_gender: slot.value.gender,
    };
    return Promise.resolve(concluded(0.5, [], { result }));
  },
};
