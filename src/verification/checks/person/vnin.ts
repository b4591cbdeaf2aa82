import { IDENTITY } from '../../../subjects/standing.js';
import { personCheck } from '../person-check.js';

export const vnin = personCheck({
  lookup: 'vnin',
  noun: 'vNIN',
  topic: IDENTITY,
  inputs: ['vnin'],
  numberOf: (person) => person.vnin,
});
