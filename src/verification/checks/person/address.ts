import { DAY_MS, HOUR_MS, SECOND_MS } from '../../../platform/time/durations.js';
import { nationalPhone } from '../../matching/phone.js';
import type { AddressQuery, AddressReport } from '../../providers/provider.js';
import type { Address } from '../../subject.requests.js';
import { type Check, type CheckContext, DETAILS } from '../check.js';
import {
  concluded,
  NOT_YET_RUN,
  type Outcome,
  toReject,
  toReview,
  unavailable,
} from '../outcome.js';
import { withoutRecord } from '../registry-answers.js';

const PATIENCE_MS = 14 * DAY_MS;

interface Visit {
  source: string;
  reference: string;
}

/** Someone visits the address, which takes days, so the report is asked for until it is there. */
export const address: Check = {
  topic: DETAILS,
  inputs: () => ['address', 'first_name', 'last_name', 'phone_number'],
  run: (context) =>
    context.state ? follow(context, JSON.parse(context.state) as Visit) : order(context),
};

async function order(context: CheckContext): Promise<Outcome> {
  const {
    first_name: firstName = '',
    last_name: lastName = '',
    phone_number: phone = '',
  } = context.individual ?? {};
  const query: AddressQuery = {
    ...(context.individual?.address as Address),
    firstName,
    lastName,
    phone: nationalPhone(phone) ?? phone,
  };
  const answer = await context.registry.requestVisit(query);
  if (answer.outcome !== 'found') return withoutRecord('address', answer);
  return judge(
    context,
    { source: answer.source, reference: answer.record.reference },
    answer.record.status,
  );
}

/** An outage only delays the report of a visit that has been ordered. */
async function follow(context: CheckContext, visit: Visit): Promise<Outcome> {
  const answer = await context.registry.readVisit(visit.source, visit.reference);
  return judge(context, visit, answer.outcome === 'found' ? answer.record.status : 'pending');
}

function judge(
  { now, requestedAt }: CheckContext,
  visit: Visit,
  status: AddressReport['status'],
): Outcome {
  const result = { ...visit, visit: status };
  if (status === 'confirmed') return concluded(1, [], { result });
  if (status === 'not_confirmed') {
    return concluded(
      0,
      [toReject('address_not_confirmed', 70, 'The visit did not find this person at the address.')],
      { result },
    );
  }
  if (status === 'inconclusive') {
    return concluded(
      0.5,
      [toReview('address_inconclusive', 30, "The visit is over. Read the provider's report.")],
      { result },
    );
  }
  const waitedMs = now.getTime() - requestedAt.getTime();
  if (waitedMs > PATIENCE_MS)
    return unavailable('timed_out', 'No report of the visit came within 14 days.');
  // The longer it has taken, the less often it is worth asking.
  const retryAfterMs = Math.min(Math.max(waitedMs / 2, SECOND_MS), HOUR_MS);
  return {
    ...NOT_YET_RUN,
    result,
    waitsFor: 'await_address_visit',
    retryAfterMs,
    state: JSON.stringify(visit),
  };
}
