import type { PrismaTransaction } from '../platform/database/database.js';
import type { WalletHold } from '../platform/database/generated/client.js';
import { ApiError } from '../platform/http/api-error.js';
import { newId } from '../platform/http/prefixed-id.js';
import { formatMoney } from '../platform/money/money.js';
import { post } from './ledger.js';
import { findPrice, type Priced } from './prices.js';

/** Sets the price of each check aside, and gives the holds by check. A free check has none. */
export async function reserve(
  tx: PrismaTransaction,
  organizationId: string,
  checks: Priced[],
  reference: string,
): Promise<Map<string, WalletHold>> {
  const prices = await tx.price.findMany({
    where: { checkType: { in: checks.map(({ checkType }) => checkType) } },
  });
  const charges = checks
    .flatMap((check) => findPrice(prices, check) ?? [])
    .filter(({ priceMinor }) => priceMinor > 0n);
  const holds = new Map<string, WalletHold>();
  for (const { checkType, currency, priceMinor: amountMinor } of inLockOrder(charges)) {
    const data = {
      organizationId,
      id: newId('hld'),
      currency,
      amountMinor,
      description: `${checkType} on ${reference}`,
    };
    if (!(await post(tx, 'reserve', data))) {
      const totalMinor = charges.reduce(
        (sum, one) => sum + (one.currency === currency ? one.priceMinor : 0n),
        0n,
      );
      const detail = `These checks cost ${formatMoney(totalMinor, currency)}, which is more than the wallet has available. Fund it, and send this again.`;
      throw new ApiError(402, 'insufficient_funds', detail);
    }
    holds.set(checkType, await tx.walletHold.create({ data }));
  }
  return holds;
}

/** Captures what was earned and releases the rest. A hold that is settled already stays as it is. */
export async function settle(
  tx: PrismaTransaction,
  holds: (WalletHold & { isEarned: boolean })[],
): Promise<void> {
  for (const hold of inLockOrder(holds)) {
    const { organizationId, id, isEarned } = hold;
    const { count } = await tx.walletHold.updateMany({
      where: { organizationId, id, status: 'reserved' },
      data: { status: isEarned ? 'captured' : 'released' },
    });
    if (count > 0) await post(tx, isEarned ? 'capture' : 'release', hold);
  }
}

/** Accounts are always locked in the order of their currencies, so two spenders cannot deadlock. */
function inLockOrder<Item extends { currency: string }>(items: Item[]): Item[] {
  return items.toSorted((a, b) => a.currency.localeCompare(b.currency));
}
