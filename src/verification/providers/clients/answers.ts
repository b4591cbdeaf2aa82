import type { Answer, Outage } from '../provider.js';
import type { Fields } from './fields.js';

/** Takes a record from the body of a successful answer, if it holds one. */
export type Reader<Found> = (body: Fields) => Found | undefined;

export function unavailable(outage: Outage): Answer<never> {
  return { outcome: 'unavailable', outage };
}

export function foundIfRead<Found>(record: Found | undefined): Answer<Found> {
  return record ? { outcome: 'found', record } : unavailable('unreadable');
}

/** What an HTTP status means when the body says nothing that is understood. */
export function outageOfStatus(status: number): Outage {
  if (status === 401 || status === 403) return 'credentials';
  if (status === 402) return 'balance';
  if (status === 408) return 'timeout';
  if (status === 429) return 'rate_limited';
  if (status === 424 || status >= 500) return 'down';
  return status >= 300 ? 'refused' : 'unreadable';
}
