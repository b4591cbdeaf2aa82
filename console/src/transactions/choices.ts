import type { Schemas } from '../api/client';
import type { Filters } from '../shared/filters';

type Channel = Schemas['TransactionItem']['channel'];

export const CHANNELS: Channel[] = [
  'MOBILE',
  'WEB',
  'USSD',
  'POS',
  'ATM',
  'CARD',
  'TRANSFER',
  'bank_transfer',
  'mobile_money',
];

export const DIRECTIONS = ['INBOUND', 'OUTBOUND', 'INTERNAL', 'UNKNOWN'] as const;

interface PaymentFilter {
  channel?: Channel;
  direction?: (typeof DIRECTIONS)[number];
  ruleFamily?: string;
}

/** The filters that the overview shares with the lists that it leads to. */
export function paymentFilterOf({ values }: Filters): PaymentFilter {
  const { channel, direction, ruleFamily } = values;
  return { channel, direction, ruleFamily } as PaymentFilter;
}
