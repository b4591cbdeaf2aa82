import type { FileLayout } from './layout/file-layout.js';
import type { DecimalSeparator, Side } from './values/amounts.js';
import type { DateOrder } from './values/dates.js';
import type { Zone } from './values/times.js';

/** From field to the index of its column. */
export type Columns = Record<string, number>;

/** All that reading a file needs, as plain JSON: one plan reads one file the same way each time. */
export interface ReadingPlan {
  layout: FileLayout;
  columns: Columns;
  defaults: Record<string, string>;
  valueMappings: Record<string, Record<string, string>>;
  /** Absent if no date needed one. */
  dateOrder?: DateOrder;
  /** Of times that name none. */
  zone: Zone;
  decimalSeparator: DecimalSeparator;
  amountUnit: 'MAJOR' | 'MINOR';
  /** What an amount with no sign is. Absent if the amounts had no signs. */
  unsignedAmounts?: Side;
  /** What a negative amount is. */
  negativeAmounts: Side;
  /** The column of the debits or credits that the settings leave out. */
  omitted?: { side: Side; column: number };
  /** Of rows that name none. */
  currency: string;
  /** The column whose text tells apart payments that have no id. */
  narration?: number;
  /** What "now" is for the rule that a payment is at most a day ahead. */
  plannedAtMs: number;
  /** Sentences that tell the user what was settled or assumed. */
  notes: string[];
}
