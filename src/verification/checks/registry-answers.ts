import type { Match } from '../matching/match.js';
import type { Concern } from '../../subjects/risk.js';
import type { RegistryAnswer } from '../providers/registry.js';
import { concluded, type Outcome, toReject, toReview, unavailable } from './outcome.js';

type NoRecord = Exclude<RegistryAnswer<unknown>, { outcome: 'found' }>;

/** A missing record fails the check. A missing answer does not. */
export function withoutRecord(noun: string, answer: NoRecord): Outcome {
  if (answer.outcome === 'unavailable') return unavailable(answer.gap.type, answer.gap.reason);
  const concern =
    answer.outcome === 'blocked'
      ? toReject('identifier_blocked', 95, `The registry has blocked this ${noun}.`)
      : toReject('record_not_found', 80, `The registry has no such ${noun}.`);
  return concluded(0, [concern], { result: { source: answer.source, record: answer.outcome } });
}

export function matchConcerns(noun: string, { overall, fields }: Match): Concern[] {
  if (overall === 'match') return [];
  const differing = fields.filter(({ status }) => status === 'mismatched' || status === 'partial');
  const names = differing.map(({ field }) => field).join(', ');
  if (overall === 'no_match')
    return [
      toReject(
        'details_mismatch',
        85,
        `The ${noun} belongs to someone else: it differs in ${names}.`,
      ),
    ];
  const message = names
    ? `The ${noun}'s record differs in ${names}.`
    : `Without both names, the ${noun} is not tied to this person.`;
  return [toReview('details_unconfirmed', 40, message)];
}
