import countries from 'i18n-iso-countries';
import type { Transaction } from '../../platform/database/generated/client.js';
import { toDecimalText } from '../../platform/money/money.js';
import { inWords } from '../../platform/text/in-words.js';
import { convertToBase, type Rates } from '../../rules/engine/conversion.js';
import { countryCode } from '../../rules/engine/countries.js';
import { toPayment } from '../../rules/engine/payment.js';
import { bodyOf } from '../../transactions/transaction-presenter.js';
import type { Money, ReportedPayment } from '../goaml/report-data.js';

const MOVED = ['COMPLETED', 'REVERSED', 'REFUNDED', 'DISPUTED', 'CHARGEBACK'];
const HOLDS = ['REVIEW', 'CHALLENGE'];

export type Fate = Pick<Transaction, 'lifecycleStatus' | 'finalDecision' | 'importId'>;

export function toReportedPayment(row: Transaction, rates: Rates): ReportedPayment {
  const body = bodyOf(row);
  const sent = { amount: toDecimalText(row.amountMinor, row.currency), currency: row.currency };
  const localMinor = localAmountMinor(row, rates);
  return {
    id: row.id,
    externalId: row.externalId,
    occurredAt: row.occurredAt,
    channel: row.channel,
    location: body.device?.location,
    description: describe(row),
    localAmount:
      localMinor === undefined ? undefined : toDecimalText(localMinor, rates.baseCurrency),
    from: {
      account: row.senderAccount,
      country: statedCountry(body.originCountry),
      money: sent,
      isCash: body.transactionCategory === 'CASH_IN',
    },
    to: {
      account: row.receiverAccount,
      country: statedCountry(body.destinationCountry),
      money: received(row) ?? sent,
      isCash: body.transactionCategory === 'CASH_OUT',
    },
  };
}

/** At the rate that it was decided with, or if there was none, at today's. */
function localAmountMinor(row: Transaction, rates: Rates): bigint | undefined {
  if (row.currency === rates.baseCurrency) return row.amountMinor;
  if (row.baseAmountMinor !== null && row.baseCurrency === rates.baseCurrency) {
    return BigInt(row.baseAmountMinor.toFixed());
  }
  const amount = Number(toDecimalText(row.amountMinor, row.currency));
  return convertToBase(toPayment({ ...bodyOf(row), amount }), rates)?.baseAmountMinor;
}

/** A payment may name a country in any way. */
export function statedCountry(text: string | undefined): string | undefined {
  const code = countryCode(text);
  if (!text || !code) return undefined;
  return countries.isValid(code) ? countries.toAlpha2(code) : countries.getAlpha2Code(text, 'en');
}

/** A stopped or failed payment is still reported in an STR, as an attempt. */
export function isOnlyAttempted(row: Fate): boolean {
  if (row.lifecycleStatus === 'FAILED' || row.lifecycleStatus === 'CANCELLED') return true;
  return row.finalDecision === 'BLOCK' && !isKnownToHaveMoved(row);
}

/** A decision to hold says nothing of a payment that has failed or completed since, or is history. */
export function isOnHold(row: Fate): boolean {
  return HOLDS.includes(row.finalDecision) && !isOnlyAttempted(row) && !isKnownToHaveMoved(row);
}

/** The decision and the tenant's own status disagree. Imported history moved before any decision. */
export function hasMovedThoughBlocked(row: Fate): boolean {
  return row.finalDecision === 'BLOCK' && row.importId === null && isKnownToHaveMoved(row);
}

function isKnownToHaveMoved({ importId, lifecycleStatus }: Fate): boolean {
  return importId !== null || MOVED.includes(lifecycleStatus ?? '');
}

function received(row: Transaction): Money | undefined {
  const { amount, currency } = bodyOf(row).monetaryContext?.destination ?? {};
  return amount && currency ? { amount, currency } : undefined;
}

function describe(row: Transaction): string {
  const { transactionCategory = 'PAYMENT', paymentReference, metadata } = bodyOf(row);
  const kind = inWords(transactionCategory);
  const parts = [
    `Type: ${kind}, by ${row.channel}`,
    isOnlyAttempted(row) && 'It was attempted, and did not go through',
    isOnHold(row) && 'It is on hold',
    row.lifecycleStatus && `Status: ${row.lifecycleStatus.toLowerCase()}`,
    paymentReference && `Reference: ${paymentReference}`,
    typeof metadata?.narration === 'string' && `Narration: ${metadata.narration}`,
  ];
  return parts.filter(Boolean).join('. ');
}
