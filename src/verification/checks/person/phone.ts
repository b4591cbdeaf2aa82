import { nationalPhone } from '../../matching/phone.js';
import { DETAILS } from '../check.js';
import { personCheck } from '../person-check.js';

export const phone = personCheck({
  lookup: 'phone',
  noun: 'phone number',
  topic: DETAILS,
  inputs: ['phone_number'],
  numberOf: (person) => nationalPhone(person.phone_number ?? ''),
});
