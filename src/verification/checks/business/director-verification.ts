import type { Concern } from '../../../subjects/risk.js';
import { matchCompany } from '../../matching/match-company.js';
import { matchPerson } from '../../matching/match-person.js';
import { parseRegistration } from '../../matching/registration.js';
import type { Affiliate } from '../../providers/provider.js';
import type { Business } from '../../subject.requests.js';
import type { Check } from '../check.js';
import { toReview } from '../outcome.js';
import { matchConcerns, withoutRecord } from '../registry-answers.js';
import { screenAssociates } from './screen-associates.js';

export const directorVerification: Check = {
  topic: 'directors',
  inputs: () => [],
  run: async (context) => {
    const business = context.business as Business;
    const answer = await context.registry.company({
      lookup: 'directors',
      ...parseRegistration(business.registration_number),
    });
    if (answer.outcome !== 'found') return withoutRecord('registration number', answer);
    const { name, affiliates } = answer.record;
    const directors = affiliates.filter(({ role, isActive }) => role === 'director' && isActive);
    const concerns = [
      ...matchConcerns('registration number', matchCompany(business.legal_name, name)),
      ...boardConcerns(business, directors),
    ];
    const result = {
      source: answer.source,
      directors: directors.map((director) => ({ name: director.name })),
    };
    return screenAssociates(context, {
      associates: directors,
      confidence: concerns.length === 0 ? 1 : 0.5,
      concerns,
      result,
    });
  },
};

function boardConcerns({ first_name, last_name }: Business, directors: Affiliate[]): Concern[] {
  if (directors.length === 0)
    return [toReview('directors_unknown', 40, 'The registry names no active director.')];
  const isRepresentative = ({ name }: Affiliate): boolean =>
    matchPerson({ first_name, last_name }, { fullName: name, phones: [] }).overall === 'match';
  if ((!first_name && !last_name) || directors.some(isRepresentative)) return [];
  return [
    toReview(
      'representative_not_director',
      45,
      'The representative is not among the active directors.',
    ),
  ];
}
