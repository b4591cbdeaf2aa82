import type { Environment, Organization } from '../../platform/database/generated/client.js';
import { DAY_MS } from '../../platform/time/durations.js';

const SANDBOX_DAYS = 30;

/** Production evidence is kept at least the organization's period, whatever was asked for. */
export function retentionFor(
  { evidenceRetentionDays }: Organization,
  environment: Environment,
  createdAt: Date,
  wanted?: Date,
): Date {
  const after = (days: number): Date => new Date(createdAt.getTime() + days * DAY_MS);
  if (environment === 'sandbox') return wanted ?? after(SANDBOX_DAYS);
  const least = after(evidenceRetentionDays);
  return wanted && wanted > least ? wanted : least;
}
