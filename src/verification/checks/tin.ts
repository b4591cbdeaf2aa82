import { mask } from '../../platform/crypto/mask.js';
import { matchCompany } from '../matching/match-company.js';
import { matchPerson } from '../matching/match-person.js';
import { confidenceOf } from '../matching/match.js';
import { type Check, DETAILS } from './check.js';
import { concluded } from './outcome.js';
import { matchConcerns, withoutRecord } from './registry-answers.js';

export const tin: Check = {
  topic: DETAILS,
  inputs: () => ['tin'],
  run: async ({ individual = {}, business, registry }) => {
    const number = (business ?? individual).tin ?? '';
    const answer = await registry.taxpayer(number);
    if (answer.outcome !== 'found') return withoutRecord('tax id', answer);
    const { name, taxOffice } = answer.record;
    const match = business
      ? matchCompany(business.legal_name, name)
      : matchPerson(individual, { fullName: name, phones: [] });
    const result = {
      source: answer.source,
      record: 'found',
      identifier: mask(number),
      taxpayer_name: name,
      tax_office: taxOffice,
    };
    return concluded(confidenceOf(match), matchConcerns('tax id', match), { result, match });
  },
};
