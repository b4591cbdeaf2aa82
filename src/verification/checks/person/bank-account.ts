import { DETAILS } from '../check.js';
import { personCheck } from '../person-check.js';

export const bankAccount = personCheck({
  lookup: 'bank_account',
  noun: 'bank account',
  topic: DETAILS,
  inputs: ['account_number', 'bank_code'],
  numberOf: (person) => person.account_number,
});
