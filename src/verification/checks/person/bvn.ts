import { IDENTITY } from '../../../subjects/standing.js';
import { personCheck } from '../person-check.js';

export const bvn = personCheck({
  lookup: 'bvn',
  noun: 'BVN',
  topic: IDENTITY,
  inputs: ['bvn'],
  numberOf: (person) => person.bvn,
});
