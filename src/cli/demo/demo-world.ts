import { DAY_MS, MINUTE_MS } from '../../platform/time/durations.js';
import { localTime } from '../../platform/time/instants.js';
import type { Receiver } from '../../transactions/body/party.requests.js';
import type { TransactionRequest } from '../../transactions/body/transaction.request.js';
import { type Customer, makeBusiness, makeCustomer } from './population.js';
import type { Random } from './random.js';

export const DEMO_DAYS = 30;
const CUSTOMERS = 120;
const SHOPS = 25;

type Details = Partial<TransactionRequest> & Pick<TransactionRequest, 'amount' | 'receiver'>;

/** The people and shops of the demo, and the payments made so far. */
export class DemoWorld {
  readonly customers: Customer[];
  readonly shops: Receiver[];
  private readonly made: TransactionRequest[] = [];
  private readonly todayMs: number;

  constructor(
    readonly random: Random,
    private readonly nowMs: number,
  ) {
    this.customers = Array.from({ length: CUSTOMERS }, (_, index) =>
      makeCustomer(random, index + 1),
    );
    this.shops = Array.from({ length: SHOPS }, () => makeBusiness(random));
    this.todayMs = localTime(nowMs, 'Africa/Lagos').startOf('day').toMillis();
  }

  /** A moment within that hour, on the clock in Lagos. */
  at(daysAgo: number, hour: number): number {
    const secondsIn = this.random.between(0, 3599);
    return this.todayMs - daysAgo * DAY_MS + hour * 60 * MINUTE_MS + secondsIn * 1000;
  }

  /** A transfer from the customer's own phone, unless the details say otherwise. */
  pay(customer: Customer, timeMs: number, details: Details): void {
    this.add(timeMs, {
      channel: 'MOBILE',
      direction: 'OUTBOUND',
      transactionType: 'DEBIT',
      senderId: customer.id,
      sender: customer.account,
      device: customer.device,
      ...details,
    });
  }

  receive(
    customer: Customer,
    timeMs: number,
    from: Receiver,
    details: Omit<Details, 'receiver'>,
  ): void {
    const { bvn: _bvn, ...receiver } = customer.account;
    const inbound = { direction: 'INBOUND', transactionType: 'CREDIT', channel: 'TRANSFER' };
    this.add(timeMs, { ...inbound, receiverId: customer.id, sender: from, receiver, ...details });
  }

  /** In order of time, and none in the future. */
  payments(): TransactionRequest[] {
    const now = new Date(this.nowMs).toISOString();
    return this.made
      .filter(({ timestamp }) => timestamp <= now)
      .sort((a, b) => a.timestamp.localeCompare(b.timestamp));
  }

  /** It has no `lifecycleStatus`: it is asked about before the money moves, and may be stopped. */
  private add(
    timeMs: number,
    details: Details & Pick<TransactionRequest, 'sender' | 'channel'>,
  ): void {
    this.made.push({
      id: `demo-${String(this.made.length + 1).padStart(5, '0')}`,
      currency: 'NGN',
      timestamp: new Date(timeMs).toISOString(),
      transactionCategory: 'TRANSFER',
      ...details,
    });
  }
}
