import type { DateRange } from '../../../../listed-party.js';
import { type ListFile, refusal } from '../../files/list-file.js';
import type { ListOptions } from '../../list-source.js';
import { dateRangeOf, parseDateRange } from '../../parties/dates.js';

export type DateOrder = NonNullable<ListOptions['dateOrder']>;

const NUMERIC_DATE = /^(\d\d?)[-/. ]+(\d\d?)[-/. ]+(\d{4})(?:$|[ T,])/;
const COMPACT_DATE = /^((?:19|20)\d\d)(\d\d)(\d\d)$/;
/** A spreadsheet's count of days, left where a date has lost its format. */
const SERIAL_DATE = /^[1-4]\d{4}$/;

export function parseBirthDate(text: string, order: DateOrder): DateRange | undefined {
  if (SERIAL_DATE.test(text)) {
    return parseDateRange(new Date(Date.UTC(1899, 11, 30 + Number(text))).toISOString());
  }
  const [, first, second, year] = NUMERIC_DATE.exec(text) ?? [];
  if (year === undefined) {
    return parseDateRange(text.replace(COMPACT_DATE, '$1-$2-$3'));
  }
  const [day, month] = order === 'DMY' ? [first, second] : [second, first];
  return dateRangeOf(Number(year), Number(month), Number(day));
}

/** Sees every date of a column, to learn whether the day or the month comes first. */
export class DateOrderSurvey {
  private readonly provenOrders = new Set<DateOrder>();
  private doubtfulDate?: string;

  see(text: string, line: number): void {
    const dayFirst = parseBirthDate(text, 'DMY');
    const monthFirst = parseBirthDate(text, 'MDY');
    if (dayFirst?.from === monthFirst?.from) {
      return;
    }
    if (dayFirst && monthFirst) {
      this.doubtfulDate ??= `"${text}" on line ${line}`;
    } else {
      this.provenOrders.add(dayFirst ? 'DMY' : 'MDY');
    }
  }

  settle(file: ListFile): DateOrder {
    const [order = 'DMY'] = this.provenOrders;
    const remedy = 'Say which with --date-order DMY or --date-order MDY.';
    if (this.provenOrders.size > 1) {
      throw refusal(file, `some birth dates have the day first and some the month. ${remedy}`);
    }
    if (this.provenOrders.size === 0 && this.doubtfulDate) {
      const reason = `the birth date ${this.doubtfulDate} may have the day or the month first.`;
      throw refusal(file, `${reason} ${remedy}`);
    }
    return order;
  }
}
