import { DAY_MS } from '../../../platform/time/durations.js';
import { DATE_ORDERS, type DateOrder, isSerialDate, splitDate } from '../values/dates.js';
import type { Findings } from './findings.js';

const ORDER_NAMES = { DMY: 'day first', MDY: 'month first', YMD: 'year first' };

/** Learns from a column of dates which of their parts comes first. */
export class DateSurvey {
  /** The orders in which every date so far is a real one. */
  private possible: DateOrder[] = [...DATE_ORDERS];
  /** For each set of orders that read some date differently, such a date. */
  private readonly doubts = new Map<string, string>();
  private needsOrder = false;
  private hasSerials = false;
  private conflict?: string;
  hasLocalTimes = false;

  constructor(
    private readonly given: DateOrder | undefined,
    private readonly nowMs: number,
  ) {}

  get isSettled(): boolean {
    return this.given !== undefined || !this.needsOrder || this.possible.length <= 1;
  }

  see(text: string, line: number): void {
    const date = splitDate(text);
    if (!date) return;
    this.hasSerials ||= isSerialDate(text);
    this.hasLocalTimes ||= !/(?:Z|UTC|GMT|[+-]\d\d:?\d\d)$/i.test(date.rest);
    const days = date.dayByOrder;
    if (!days) return;

    // `31/12/24` is not of the year 2031 while that is still to come.
    const isReal = (order: DateOrder): boolean =>
      days[order] !== undefined && (order !== 'YMD' || days[order] < this.nowMs + 2 * DAY_MS);
    if (!DATE_ORDERS.some(isReal)) return;
    const example = `"${text}" on line ${line}`;
    this.needsOrder = true;
    this.possible = this.possible.filter(isReal);
    if (this.possible.length === 0) this.conflict ??= example;
    for (const [one, other] of pairsOf(this.possible)) {
      if (days[one] !== days[other] && !this.doubts.has(one + other)) {
        this.doubts.set(one + other, example);
      }
    }
  }

  settle(header: string, findings: Findings): DateOrder | undefined {
    if (this.hasSerials) {
      findings.note(`Numbers in "${header}" are read as a spreadsheet's days since 1900.`);
    }
    if (!this.needsOrder) return this.given;
    const order = this.given ?? this.deduce(header, findings);
    if (order) findings.note(`Dates in "${header}" are read ${ORDER_NAMES[order]}.`);
    if (order && !this.possible.includes(order)) {
      findings.note(`Some dates in "${header}" cannot be ${ORDER_NAMES[order]}. Check dateOrder.`);
    }
    return order;
  }

  private deduce(header: string, findings: Findings): DateOrder | undefined {
    const doubt = pairsOf(this.possible)
      .map(([one, other]) => this.doubts.get(one + other))
      .find(Boolean);
    if (!doubt && !this.conflict) return this.possible[0];
    const choices = (doubt ? this.possible : DATE_ORDERS)
      .map((order) => `${order} (${ORDER_NAMES[order]})`)
      .join(' or ');
    const cause = doubt
      ? `${doubt} is ambiguous, and no other date in "${header}" settles it`
      : `${this.conflict} is not in the same order as the dates above it in "${header}"`;
    findings.ask('dateOrder', `must be set to ${choices}: ${cause}`);
    return undefined;
  }
}

function pairsOf(orders: DateOrder[]): [DateOrder, DateOrder][] {
  return orders.flatMap((one, index) =>
    orders.slice(index + 1).map((other): [DateOrder, DateOrder] => [one, other]),
  );
}
