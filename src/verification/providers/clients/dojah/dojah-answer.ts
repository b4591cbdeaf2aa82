import type { Answer } from '../../provider.js';
import { foundIfRead, outageOfStatus, type Reader, unavailable } from '../answers.js';
import type { Reply } from '../provider-http.js';

// The text must name a record. An unknown URL or app is "not found" too, and says nothing of one.
const NO_RECORD = [
  /^(result|record|bvn|v?nin|tin|vin|phone number|account number|licen[cs]e|passport|company) not found\.?$/i,
  /^wrong nin inputted\.?$/i,
];

export function dojahAnswer<Found>({ status, body }: Reply, read: Reader<Found>): Answer<Found> {
  if (status >= 200 && status < 300) return foundIfRead(read(body));

  const error = body.text('error') ?? '';
  const saysNoRecord = NO_RECORD.some((words) => words.test(error));
  if (saysNoRecord && (status === 400 || status === 404)) return { outcome: 'not_found' };
  return unavailable(outageOfStatus(status));
}
