import { DateTime } from 'luxon';
import { useMe } from '../api/me';

// Nigerian English writes ₦ for the naira, and keeps US$ and CA$ apart.
const LOCALE = 'en-NG';

export function formatMoney(amount: number | `${number}`, currency: string): string {
  return new Intl.NumberFormat(LOCALE, { style: 'currency', currency }).format(amount);
}

export function formatNumber(value: number): string {
  return value.toLocaleString(LOCALE, { maximumFractionDigits: 2 });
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
  return {
    from: day(days.from).startOf('day').toUTC().toISO() ?? undefined,
    to: day(days.to).endOf('day').toUTC().toISO() ?? undefined,
  };
}
