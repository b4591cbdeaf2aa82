import {
  type DecimalSeparator,
  plainDecimal,
  type Side,
  splitAmount,
  type WrittenAmount,
} from '../values/amounts.js';
import type { Findings } from './findings.js';

export interface AmountContext {
  delimiter: string;
  /** Whether a currency of the file has three decimals, as the dinars do. */
  hasThreeDecimals: boolean;
}

/** Learns from the amounts of a file how they are written. */
export class AmountSurvey {
  /** How many amounts can be read with only that separator. */
  private readonly votes = { '.': 0, ',': 0 };
  /** The first amount that each separator gives another value, such as `1.000`. */
  private doubt?: { digits: string; line: number };
  readonly marks = new Set<WrittenAmount['mark']>();
  readonly currencySigns = new Set<string>();

  constructor(private readonly given: DecimalSeparator | undefined) {}

  get isSettled(): boolean {
    return this.given !== undefined || this.votes['.'] !== this.votes[','];
  }

  see(text: string, line: number): void {
    const amount = splitAmount(text);
    if (!amount) return;
    const withPoint = plainDecimal(amount.digits, '.');
    const withComma = plainDecimal(amount.digits, ',');
    if (!withPoint && !withComma) return;
    if (!withComma) this.votes['.']++;
    else if (!withPoint) this.votes[',']++;
    else if (withPoint !== withComma) this.doubt ??= { digits: amount.digits, line };
    if (/[1-9]/.test(amount.digits)) this.marks.add(amount.mark);
    if (amount.currencySign) this.currencySigns.add(amount.currencySign.toUpperCase());
  }

  settleSeparator(context: AmountContext, findings: Findings): DecimalSeparator {
    const separator = this.given ?? this.deduceSeparator(context, findings);
    if (separator === ',') findings.note('Amounts are read with a decimal comma.');
    return separator;
  }

  /** What the amounts with no sign are, if others have one. */
  settleUnsigned(findings: Findings): Side | undefined {
    const hasDebits = this.marks.has('-') || this.marks.has('DR');
    const hasCredits = this.marks.has('+') || this.marks.has('CR');
    if (!hasDebits && !hasCredits) return undefined;
    if (this.marks.has(undefined)) {
      const [marked, unsigned] = hasDebits ? ['debits', 'credits'] : ['credits', 'debits'];
      findings.note(
        `Some amounts are marked as ${marked}, so those with no sign are ${unsigned}. If that is wrong, set unsignedAmounts.`,
      );
    }
    return hasDebits ? 'CREDIT' : 'DEBIT';
  }

  private deduceSeparator(context: AmountContext, findings: Findings): DecimalSeparator {
    const { '.': points, ',': commas } = this.votes;
    if (points !== commas) return points > commas ? '.' : ',';
    if (points > 0) {
      findings.ask('decimalSeparator', 'must be set to "." or ",": the amounts use both as often');
    } else if (this.doubt) {
      const { digits, line } = this.doubt;
      // Semicolons are what spreadsheets write where the comma is the decimal mark.
      const fitsPoint = digits.includes(',') !== context.hasThreeDecimals;
      if (fitsPoint && context.delimiter !== ';') {
        findings.note(`"${digits}" on line ${line} is read as ${plainDecimal(digits, '.')}.`);
      } else {
        findings.ask(
          'decimalSeparator',
          `must be set to "." or ",": the amount "${digits}" on line ${line} is ambiguous, and no other settles it`,
        );
      }
    }
    return '.';
  }
}
