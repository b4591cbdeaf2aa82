import type { Answer, Outage, PersonQuery } from '../../provider.js';
import { foundIfRead, outageOfStatus, type Reader, unavailable } from '../answers.js';
import type { Reply } from '../provider-http.js';

/** Where a person's record is looked for before `data`. */
export const RECORD_KEYS: Record<PersonQuery['lookup'], string> = {
  bvn: 'bvn_data',
  nin: 'nin_data',
  vnin: 'nin_data',
  phone: 'data',
  bank_account: 'account_data',
  drivers_license: 'frsc_data',
  international_passport: 'data',
  voters_card: 'vc_data',
};

const FOUND = '00';
const NOT_FOUND = '01';
const BLOCKED = '07';
const VERIFIED_RECENTLY = '08';

const OUTAGE_CODES = new Map<string, Outage>([
  ['02', 'down'],
  ['03', 'balance'],
  ['04', 'balance'],
  ['05', 'refused'],
  ['99', 'down'],
]);

/** The code decides: a missing record also comes with HTTP 200 and `status: true`. */
export function premblyAnswer<Found>({ status, body }: Reply, read: Reader<Found>): Answer<Found> {
  const code = body.text('response_code')?.padStart(2, '0') ?? '';
  const outage = OUTAGE_CODES.get(code);
  if (outage) return unavailable(outage);
  if (status >= 300) return unavailable(outageOfStatus(status));
  if (code === BLOCKED) return { outcome: 'blocked' };

  // Prembly's word for a look-up that failed on its own side.
  const isPending = body.one('verification')?.text('status')?.toUpperCase() === 'PENDING';
  if (isPending) return unavailable('down');
  if (code === NOT_FOUND) return { outcome: 'not_found' };
  if (code === FOUND) return foundIfRead(read(body));
  if (code !== VERIFIED_RECENTLY) return unavailable('unreadable');

  const record = read(body);
  return record ? { outcome: 'found', record } : unavailable('refused');
}
