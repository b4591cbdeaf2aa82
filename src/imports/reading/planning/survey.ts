import type { CsvRow } from '../../../platform/csv/csv-rows.js';
import { fileRows, type OpenFile } from '../file-rows.js';
import type { FileLayout } from '../layout/file-layout.js';
import type { Columns } from '../reading-plan.js';
import { summaryIn } from '../rows/skipped-rows.js';
import type { ReadingSettings } from '../settings.requests.js';
import { valueAt } from '../values/cells.js';
import { currenciesOf } from '../values/currency-signs.js';
import { splitDate } from '../values/dates.js';
import { AmountSurvey } from './amount-survey.js';
import { DateSurvey } from './date-survey.js';

const LEAST_ROWS = 10_000;
/** A caller waits for the survey, so one that has to read a large file whole stops pausing. */
const MAX_PAUSES = 500;
/** These may be for part of a payment. */
const RETURN = /refund|revers|charge.?back/i;

/** Awaited between batches of rows, so that more urgent work can go first. */
export type Pause = () => Promise<void>;

/** What the rows of a file show of how its columns are written. */
export class Survey {
  readonly dates: DateSurvey;
  readonly amounts: AmountSurvey;
  readonly currencies = new Set<string>();
  /** Which of CR, DR, other words and blanks the type column has. */
  readonly typeMarks = new Set<string>();
  /** An id that is on rows of different amounts, and so is hardly an id. */
  sharedId?: string;
  /** The line of the first payment that has fewer cells than there are headers. */
  shortLine?: number;
  private readonly amountsById = new Map<string, string>();
  private rowCount = 0;

  constructor(
    private readonly columns: Columns,
    settings: ReadingSettings,
    nowMs: number,
  ) {
    this.dates = new DateSurvey(settings.dateOrder, nowMs);
    this.amounts = new AmountSurvey(settings.decimalSeparator);
  }

  /** Reads the first rows, and on for as long as a format is in doubt. */
  async read(open: OpenFile, layout: FileLayout, pause: Pause): Promise<void> {
    const { timestamp, amount, debit, credit } = this.columns;
    if (timestamp === undefined || (amount ?? debit ?? credit) === undefined) return;
    let pauses = 0;
    for await (const rows of fileRows(open, layout)) {
      for (const row of rows) this.see(row, layout);
      if (this.rowCount >= LEAST_ROWS && this.dates.isSettled && this.amounts.isSettled) return;
      if (pauses++ < MAX_PAUSES) await pause();
    }
  }

  private see({ line, cells }: CsvRow, { headers }: FileLayout): void {
    const cell = (field: string): string => valueAt(cells, this.columns[field]);
    if (!splitDate(cell('timestamp')) || (!cell('id') && summaryIn(cells))) return;
    if (cells.length < headers.length) this.shortLine ??= line;
    this.dates.see(cell('timestamp'), line);
    const amounts = [cell('amount'), cell('debit'), cell('credit')];
    for (const amount of amounts) this.amounts.see(amount, line);
    if (++this.rowCount > LEAST_ROWS) return;

    for (const currency of currenciesOf(cell('currency'))) this.currencies.add(currency);
    this.typeMarks.add(/^(CR|DR|)$/i.exec(cell('transactionType'))?.[0].toUpperCase() ?? 'word');
    const status = cell('lifecycleStatus');
    if (cell('id') && !RETURN.test(status)) this.seeId(cell('id'), amounts.join());
  }

  private seeId(id: string, amount: string): void {
    if ((this.amountsById.get(id) ?? amount) !== amount) this.sharedId ??= id.slice(0, 100);
    this.amountsById.set(id, amount);
  }
}
