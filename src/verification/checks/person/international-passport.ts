import { IDENTITY } from '../../../subjects/standing.js';
import { personCheck } from '../person-check.js';

export const internationalPassport = personCheck({
  lookup: 'international_passport',
  noun: 'passport',
  topic: IDENTITY,
  inputs: ['passport_number', 'last_name'],
  numberOf: (person) => person.passport_number,
});
