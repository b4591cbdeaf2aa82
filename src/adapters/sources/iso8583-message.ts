import { number as currencyByNumber } from 'currency-codes';
import { DateTime } from 'luxon';
import { isCurrency } from '../../platform/money/currencies.js';
import { DAY_MS } from '../../platform/time/durations.js';
import type { Payload } from '../mapping/payload.js';

const FIELD_KEY = /^(?:de|field|f)?_?(\d{1,3})$/i;
/** Far enough back to reach a 29 February. */
const YEARS_TO_TRY = 9;

/** Data elements by number, whether they are keyed `4`, `004`, `DE4` or `field4`. */
export class Iso8583Message {
  private readonly fields: Payload;
  private readonly keys = new Map<number, string>();

  constructor(private readonly payload: Payload) {
    const nested = payload.at('fields', 'dataElements');
    this.fields = nested.isPresent ? nested : payload;
    for (const key of this.fields.keys) this.keys.set(Number(FIELD_KEY.exec(key)?.[1]), key);
  }

  get type(): string {
    const named = this.payload.at('mti');
    return fixedDigits(named.isPresent ? named : this.field(0), 4);
  }

  get currency(): string {
    const given = this.field(49).asRequiredText();
    const code = currencyByNumber(given.padStart(3, '0'))?.code ?? given.toUpperCase();
    if (!isCurrency(code)) throw this.field(49).invalid('must be an ISO 4217 code, such as 566');
    return code;
  }

  field(number: number): Payload {
    return this.fields.child(this.keys.get(number) ?? String(number));
  }

  text(number: number): string | undefined {
    return this.field(number).asText();
  }

  digits(number: number, length: number): string {
    return fixedDigits(this.field(number), length);
  }
}

/** Restores the zeros that a JSON number drops. */
function fixedDigits(field: Payload, length: number): string {
  const text = field.asRequiredText();
  if (!/^\d+$/.test(text) || text.length > length) throw field.invalid(`must be ${length} digits`);
  return text.padStart(length, '0');
}

/** `MMDDhhmmss` in the latest year that puts it at most a day ahead, which holds at New Year. */
export function timeWithoutYear(digits: string, zone: string, nowMs: number): DateTime | undefined {
  const nextYear = new Date(nowMs).getUTCFullYear() + 1;
  for (let year = nextYear; year > nextYear - YEARS_TO_TRY; year--) {
    const time = DateTime.fromFormat(`${year}${digits}`, 'yyyyMMddHHmmss', { zone });
    if (time.isValid && time.toMillis() <= nowMs + DAY_MS) return time;
  }
  return undefined;
}
