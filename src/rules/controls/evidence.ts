// How controls weigh and word what they see.
import { decimalsOf } from '../../platform/money/currencies.js';
import { formatMoney } from '../../platform/money/money.js';
import type { Facts } from '../engine/facts.js';

/** A finding's strength: `least` at `from`, rising with each doubling, and full at `to`. */
export function rising(value: number, from: number, to: number, least = 0.2): number {
  const progress = Math.log(value / from) / Math.log(to / from);
  return Math.min(1, least + (1 - least) * Math.max(0, progress));
}

/** A limit in major units of the base currency. */
export function limitMinor(major: number, { policy }: Facts): bigint {
  return BigInt(Math.round(major * 10 ** decimalsOf(policy.baseCurrency)));
}

export function shareOfHighValue(percent: number, { policy }: Facts): bigint {
  return BigInt(Math.ceil((Number(policy.highValueMinor) * percent) / 100));
}

export function isLarge(percentOfHighValue: number, facts: Facts): boolean {
  return (facts.baseAmountMinor ?? 0n) >= shareOfHighValue(percentOfHighValue, facts);
}

export function money(amountMinor: bigint | number | undefined, { policy }: Facts): string {
  return formatMoney(BigInt(amountMinor ?? 0), policy.baseCurrency);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
