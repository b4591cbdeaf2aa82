import { DateTime } from 'luxon';
import { ApiError } from '../../platform/http/api-error.js';
import { isCurrency } from '../../platform/money/currencies.js';
import { Exact, MAX_AMOUNT_MINOR, toMajorUnits } from '../../platform/money/money.js';
import type { Payload } from './payload.js';

const MAX_EVENT_NAME_LENGTH = 60;
const DECIMAL = /^\d{1,30}(\.\d{1,30})?$/;
const ISO_DATE = /^\d{4}-\d\d-\d\d/;

export function notAPayment(what: string): ApiError {
  const detail = `${what} is not a payment that can be decided. Nothing was stored: do not resend it.`;
  return new ApiError(400, 'not_a_payment', detail);
}

/** The entry for a provider's event. Any other event is refused. */
export function eventIn<T>(events: Record<string, T>, name: string): T {
  const event = lookUp(events, name);
  if (event === undefined) throw notAPayment(`The event ${name.slice(0, MAX_EVENT_NAME_LENGTH)}`);
  return event;
}

export function currencyCode(field: Payload): string {
  const code = field.asRequiredText().toUpperCase();
  if (!isCurrency(code)) throw field.invalid('must be an ISO 4217 currency code, such as NGN');
  return code;
}

/** An amount sent in naira, shillings or dollars. */
export function majorAmount(field: Payload): number {
  const text = field.asRequiredText();
  const amount = Number(text);
  if (!DECIMAL.test(text) || amount === 0 || !new Exact(text).equals(amount)) {
    throw field.invalid('must be an amount above 0 of at most 15 digits, such as 1500.50');
  }
  return amount;
}

/** An amount sent in kobo or cents. */
export function minorAmount(field: Payload, currency: string): number {
  const text = field.asRequiredText();
  const amountMinor = /^\d{1,30}$/.test(text) ? BigInt(text) : 0n;
  if (amountMinor === 0n || amountMinor > MAX_AMOUNT_MINOR) {
    throw field.invalid('must be a whole number of minor units above 0, of at most 15 digits');
  }
  return toMajorUnits(amountMinor, currency);
}

/** Reads ISO 8601 or one of Luxon's `formats`. The zone is for a time that has no offset. */
export function instant(field: Payload, zone: string, formats: string[] = []): string | undefined {
  const text = field.asText();
  if (text === undefined) return undefined;
  const readings = formats.map((format) =>
    DateTime.fromFormat(text, format, { zone, locale: 'en-US' }),
  );
  if (ISO_DATE.test(text)) readings.push(DateTime.fromISO(text.replace(' ', 'T'), { zone }));
  const time = readings.find((reading) => reading.isValid);
  if (!time) throw field.invalid('must be a real date and time');
  return time.toJSDate().toISOString();
}

/** A table's entry for a value from a payload, which may be a name such as `constructor`. */
export function lookUp<T>(table: Record<string, T>, key: string | undefined): T | undefined {
  return key !== undefined && Object.hasOwn(table, key) ? table[key] : undefined;
}

/** The entry for a required field whose value is a lower-case key of the table. */
export function oneOf<T>(field: Payload, table: Record<string, T>): T {
  const entry = lookUp(table, field.asRequiredText().toLowerCase());
  if (entry === undefined) throw field.invalid(`must be one of ${Object.keys(table).join(', ')}`);
  return entry;
}

export function joinWords(...parts: (string | undefined)[]): string | undefined {
  return parts.filter(Boolean).join(' ') || undefined;
}
