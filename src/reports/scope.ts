import type { Organization } from '../platform/database/generated/client.js';
import { type PaymentFilter, spellingsOf } from '../transactions/payment-filter.js';
import type { Calendar } from './calendar.js';

/** What one report is about. */
export interface Scope {
  organization: Organization;
  calendar: Calendar;
  filter: PaymentFilter;
}

/** For a table with these three columns, given `parametersOf`. */
export const MATCHES_FILTER = `
  ($4::text IS NULL OR direction = $4)
  AND ($5::text[] IS NULL OR channel = ANY($5))
  AND ($6::text IS NULL OR rule_family = $6)`;

/** `$1` is the organization, `$2` and `$3` are the period's ends, and the rest is the filter. */
export function parametersOf({ organization, calendar, filter }: Scope): unknown[] {
  const { direction, channel, ruleFamily } = filter;
  return [
    organization.id,
    calendar.startsAt,
    calendar.endsAt,
    direction ?? null,
    channel ? spellingsOf(channel) : null,
    ruleFamily || null,
  ];
}
