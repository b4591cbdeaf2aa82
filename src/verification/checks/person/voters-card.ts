import { IDENTITY } from '../../../subjects/standing.js';
import { personCheck } from '../person-check.js';

export const votersCard = personCheck({
  lookup: 'voters_card',
  noun: "voter's card",
  topic: IDENTITY,
  inputs: ['voters_card_number', 'last_name'],
  numberOf: (person) => person.voters_card_number,
});
