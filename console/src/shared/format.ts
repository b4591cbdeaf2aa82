import { DateTime } from 'luxon';
import { decimalsOf } from '../api/currencies';
import { useMe } from '../api/me';

// Nigerian English writes ₦ for the naira, and keeps US$ and CA$ apart.
const LOCALE = 'en-NG';

export function formatMoney(amount: number | `${number}`, currency: string): string {
  const decimals = decimalsOf(currency);
  return new Intl.NumberFormat(LOCALE, {
    style: 'currency',
    currency,
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  }).format(amount);
}

export function formatNumber(value: number): string {
  return value.toLocaleString(LOCALE, { maximumFractionDigits: 2 });
}

/** A dash where there is nothing to divide by. */
export function formatShare(share: number | null): string {
  if (share === null || Number.isNaN(share)) return '–';
  return share.toLocaleString('en', {
    style: 'percent',
    ...(share < 0.01 ? { maximumSignificantDigits: 1 } : { maximumFractionDigits: 1 }),
  });
}

/** Formats instants in the organization's zone. */
export function useFormatTime(): (instant: string) => string {
  const zone = useMe().organization.timezone;
  return (instant) =>
    DateTime.fromISO(instant, { zone, locale: 'en' }).toFormat('d LLL yyyy, HH:mm:ss');
}

/** The instants that bound whole days in the organization's zone. */
export function useDayRange(days: { from?: string; to?: string }): { from?: string; to?: string } {
  const zone = useMe().organization.timezone;
  const day = (text = ''): DateTime => DateTime.fromISO(text, { zone });
  const dayAfter = startOf(day(days.to).plus({ days: 1 }));
  return {
    from: startOf(day(days.from)).toISO() ?? undefined,
    to: dayAfter.minus({ milliseconds: 1 }).toISO() ?? undefined,
  };
}

/** Where clocks go back to midnight it comes twice. A day starts at the first, as in reports. */
function startOf(day: DateTime): DateTime {
  const midnights = day.startOf('day').getPossibleOffsets().map(Number);
  return DateTime.fromMillis(Math.min(...midnights), { zone: 'utc' });
}
