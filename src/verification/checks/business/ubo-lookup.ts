import type { Decimal } from 'decimal.js';
import { Exact } from '../../../platform/money/money.js';
import type { Concern } from '../../../subjects/risk.js';
import { matchCompany } from '../../matching/match-company.js';
import { parseRegistration } from '../../matching/registration.js';
import type { Business } from '../../subject.requests.js';
import type { Check } from '../check.js';
import { toReview } from '../outcome.js';
import { matchConcerns, withoutRecord } from '../registry-answers.js';
import { screenAssociates } from './screen-associates.js';
import { type Stake, traceOwners } from './trace-owners.js';

export const uboLookup: Check = {
  topic: 'owners',
  inputs: () => [],
  run: async (context) => {
    const { registry, organization } = context;
    const business = context.business as Business;
    const root = parseRegistration(business.registration_number);
    const answer = await registry.company({ lookup: 'shareholders', ...root });
    if (answer.outcome !== 'found') return withoutRecord('registration number', answer);
    const { people, companies, untraced } = await traceOwners(
      root,
      answer.record,
      async (holder) => {
        const found = await registry.company({ lookup: 'shareholders', ...holder });
        return found.outcome === 'found' ? found.record : undefined;
      },
    );

    const threshold = organization.ownershipThresholdPercent;
    const owners = people.filter(({ percent }) => rounded(percent) >= threshold);
    const unknown = rounded(Exact.sum(0, ...untraced.map(({ percent }) => percent)));
    return screenAssociates(context, {
      associates: [...people.map(({ holder }) => holder), ...companies],
      confidence: Math.round(100 - unknown) / 100,
      concerns: [
        ...matchConcerns(
          'registration number',
          matchCompany(business.legal_name, answer.record.name),
        ),
        ...ownershipConcerns(owners, unknown, threshold),
      ],
      result: {
        source: answer.source,
        threshold_percent: threshold,
        owners: owners.map(({ holder, percent, through }) => ({
          name: holder.name,
          percent: rounded(percent),
          through,
        })),
        untraced: untraced.map((part) => ({ ...part, percent: rounded(part.percent) })),
      },
    });
  },
};

function ownershipConcerns(owners: Stake[], unknown: number, threshold: number): Concern[] {
  if (unknown >= threshold) {
    return [
      toReview(
        'ownership_untraced',
        45,
        `Who owns ${unknown}% of the business could not be determined.`,
      ),
    ];
  }
  const message = `Nobody holds ${threshold}% or more. Record the senior managing official.`;
  return owners.length === 0 ? [toReview('no_beneficial_owner', 30, message)] : [];
}

function rounded(percent: Decimal): number {
  return percent.toDecimalPlaces(4).toNumber();
}
