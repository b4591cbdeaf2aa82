import type { Concern } from '../../../subjects/risk.js';
import { IDENTITY } from '../../../subjects/standing.js';
import { matchCompany } from '../../matching/match-company.js';
import { confidenceOf } from '../../matching/match.js';
import { parseRegistration } from '../../matching/registration.js';
import type { CompanyRecord } from '../../providers/provider.js';
import type { Business } from '../../subject.requests.js';
import type { Check } from '../check.js';
import { concluded, toReject, toReview } from '../outcome.js';
import { matchConcerns, withoutRecord } from '../registry-answers.js';

const ENDED = /dissolved|struck|liquidat|wound/i;

export const companyRegistry: Check = {
  topic: IDENTITY,
  inputs: () => [],
  run: async ({ business, registry }) => {
    const { legal_name, registration_number } = business as Business;
    const answer = await registry.company({
      lookup: 'company',
      ...parseRegistration(registration_number),
    });
    if (answer.outcome !== 'found') return withoutRecord('registration number', answer);
    const { name, status, registeredOn, address } = answer.record;
    const match = matchCompany(legal_name, name);
    const concerns = [
      ...matchConcerns('registration number', match),
      ...statusConcerns(answer.record),
    ];
    return concluded(confidenceOf(match), concerns, {
      match,
      result: {
        source: answer.source,
        record: 'found',
        legal_name: name,
        status,
        incorporation_date: registeredOn,
        address,
      },
      business:
        match.overall === 'no_match'
          ? undefined
          : { legalName: name, status, incorporationDate: registeredOn },
    });
  },
};

/** The registry also calls a company inactive when its annual returns are late. */
function statusConcerns({ status = 'none', isActive }: CompanyRecord): Concern[] {
  if (isActive) return [];
  const message = `The status that the registry gives is: ${status}.`;
  return [
    ENDED.test(status)
      ? toReject('company_ended', 85, message)
      : toReview('company_not_active', 40, message),
  ];
}
