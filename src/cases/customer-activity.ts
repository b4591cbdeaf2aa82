import { Exact } from '../platform/money/money.js';
import { toPayment } from '../rules/engine/payment.js';
import type { RelatedTransaction, TransactionItem } from '../transactions/transaction.responses.js';
import type { Counterparty } from './case.responses.js';

/** The flagged payment and the related ones on the customer's own account, newest first. */
export function customerActivity(
  flagged: TransactionItem,
  related: RelatedTransaction[],
): TransactionItem[] {
  const account = customerAccount(flagged);
  const onAccount = related.filter((item) => {
    const { senderAccount, receiverAccount } = toPayment(item);
    return senderAccount === account || receiverAccount === account;
  });
  return [flagged, ...onAccount].sort((a, b) => b.timestamp.localeCompare(a.timestamp));
}

/** Whom the customer dealt with, the largest first. Amounts with no rate are not added. */
export function counterpartiesOf(
  flagged: TransactionItem,
  activity: TransactionItem[],
  baseCurrency: string,
): Counterparty[] {
  const own = customerAccount(flagged);
  const byAccount = new Map<string, Counterparty>();
  for (const item of activity) {
    const { senderAccount, receiverAccount } = toPayment(item);
    const [side, account, { name }] =
      senderAccount === own
        ? (['sent', receiverAccount, item.receiver] as const)
        : (['received', senderAccount, item.sender] as const);
    const party = byAccount.get(account) ?? { name, account, payments: 0, sent: 0, received: 0 };
    const amount = item.baseCurrency === baseCurrency ? (item.baseAmount ?? 0) : 0;
    party[side] = new Exact(party[side]).plus(amount).toNumber();
    party.payments++;
    byAccount.set(account, party);
  }
  return [...byAccount.values()].sort((a, b) => b.sent + b.received - (a.sent + a.received));
}

function customerAccount(flagged: TransactionItem): string {
  const { isInbound, senderAccount, receiverAccount } = toPayment(flagged);
  return isInbound ? receiverAccount : senderAccount;
}
