import { OPTIONAL, Text, TimeZone } from '../platform/http/input/field-types.js';
import type { OwnAccount } from './mapping/adapter.js';

/** What a source's payload leaves out. */
export class AdapterQuery implements OwnAccount {
  @Text({
    ...OPTIONAL,
    description: "The account on your side, in place of the gateway's balance.",
  })
  accountNumber?: string;
  @Text({ ...OPTIONAL, description: "That account's name." })
  accountName?: string;
  @Text({ ...OPTIONAL, description: "That account's bank. Between banks, it gives the direction." })
  bankCode?: string;
  @Text({ ...OPTIONAL, description: 'Your id for the customer on your side.' })
  customerId?: string;
  @TimeZone({
    ...OPTIONAL,
    description: 'For times that have no offset.',
  })
  timezone?: string;
}
