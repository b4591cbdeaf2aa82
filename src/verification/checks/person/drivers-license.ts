import { IDENTITY } from '../../../subjects/standing.js';
import { personCheck } from '../person-check.js';

export const driversLicense = personCheck({
  lookup: 'drivers_license',
  noun: "driver's licence",
  topic: IDENTITY,
  inputs: ['drivers_license_number', 'first_name', 'last_name', 'date_of_birth'],
  numberOf: (person) => person.drivers_license_number,
});
