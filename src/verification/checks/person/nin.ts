import { IDENTITY } from '../../../subjects/standing.js';
import { personCheck } from '../person-check.js';

export const nin = personCheck({
  lookup: 'nin',
  noun: 'NIN',
  topic: IDENTITY,
  inputs: ['nin'],
  numberOf: (person) => person.nin,
});
