import { IDENTITY } from '../../../subjects/standing.js';
import { personCheck } from '../person-check.js';

/** A vNIN is never stored, so a run that is repeated after a crash no longer has it. */
export const vnin = personCheck({
  lookup: 'vnin',
  noun: 'vNIN',
  topic: IDENTITY,
  inputs: ['vnin'],
  numberOf: (person) => person.vnin,
});
