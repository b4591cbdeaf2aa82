import { Exact } from '../../platform/money/money.js';
import { clip } from '../../platform/text/clip.js';
import type { PartyDetails } from '../parties/party.requests.js';
import { customerAccount, otherAccount } from './accounts.js';
import type { Money, ReportedPayment, Writing } from './report-data.js';
import { type Entry, Source } from './source.js';
import { lengthOf, localDateTime, xmlText } from './values.js';
import { group, leaf, type XmlNode } from './xml.js';

const MAX_NUMBER_LENGTH = 50;
const RATE_DECIMALS = 8;

const MODES: Record<string, 'atmMode' | 'cardMode' | 'mobileMode' | undefined> = {
  ATM: 'atmMode',
  CARD: 'cardMode',
  POS: 'cardMode',
  MOBILE: 'mobileMode',
  MOBILE_MONEY: 'mobileMode',
  USSD: 'mobileMode',
};

export function transaction(payment: ReportedPayment, writing: Writing): XmlNode {
  const location = xmlText(payment.location ?? '') || (writing.entity.data.branch ?? '');
  checkHasCustomer(payment, writing);
  return group('transaction', [
    leaf('transactionnumber', numberOf(payment)),
    leaf('internal_ref_number', payment.id),
    leaf('transaction_location', clip(location, 255)),
    leaf('transaction_description', clip(payment.description, 4000)),
    leaf('date_transaction', localDateTime(payment.occurredAt, writing.data.timezone)),
    modeOf(payment, writing).code('transmode_code', 'conduction_type'),
    localAmount(payment, writing),
    side('from', payment, writing),
    side('to', payment, writing),
  ]);
}

/** The caller's own id, where it fits. */
function numberOf({ id, externalId }: ReportedPayment): string {
  const fits = xmlText(externalId) === externalId && lengthOf(externalId) <= MAX_NUMBER_LENGTH;
  return fits ? externalId : id;
}

function modeOf({ channel }: ReportedPayment, { codes }: Writing): Entry {
  const usual = codes.field('mode', 'code for how a payment is made');
  const special = MODES[channel.toUpperCase()];
  return special ? codes.field(special, `code for a payment by ${channel}`).or(usual) : usual;
}

function localAmount(payment: ReportedPayment, writing: Writing): XmlNode | undefined {
  if (payment.localAmount !== undefined) return leaf('amount_local', payment.localAmount);
  const { currency } = payment.from.money;
  const advice = `there is no rate to ${writing.data.localCurrency}, so add one under Settings`;
  return currencyOf(currency, writing).field('rate', 'rate').refuse(advice);
}

function side(way: 'from' | 'to', payment: ReportedPayment, writing: Writing): XmlNode {
  const { account, country, money, isCash } = payment[way];
  const party = partyOf(account, writing);
  const funds = isCash
    ? writing.codes.field('cashFunds', 'code for cash')
    : writing.codes.field('funds', 'code for funds in an account');
  const isListed = country !== undefined && party.checklist.allows('country_type', country);
  return group(party.data.isCustomer ? `t_${way}_my_client` : `t_${way}`, [
    funds.code(`${way}_funds_code`, 'funds_type'),
    foreignCurrency(`${way}_foreign_currency`, money, payment.localAmount, writing),
    party.data.isCustomer
      ? customerAccount(`${way}_account`, party, writing)
      : otherAccount(`${way}_account`, party),
    isListed
      ? leaf(`${way}_country`, country)
      : party.field('country', "account's country").code(`${way}_country`, 'country_type'),
  ]);
}

function foreignCurrency(
  name: string,
  { amount, currency }: Money,
  local: string | undefined,
  writing: Writing,
): XmlNode | undefined {
  if (currency === writing.data.localCurrency || local === undefined) return undefined;
  const code = currencyOf(currency, writing).field('currency', 'currency');
  const rate = new Exact(local).dividedBy(amount).toDecimalPlaces(RATE_DECIMALS);
  return group(name, [
    writing.codes.checklist.allows('currency_type', currency)
      ? leaf('foreign_currency_code', currency)
      : code.refuse('the schema lacks this currency, so upload a newer one or leave them out'),
    leaf('foreign_amount', amount),
    leaf('foreign_exchange_rate', rate.toFixed()),
  ]);
}

function checkHasCustomer({ externalId, from, to }: ReportedPayment, writing: Writing): void {
  const [sender, receiver] = [partyOf(from.account, writing), partyOf(to.account, writing)];
  if (sender.data.isCustomer || receiver.data.isCustomer) return;
  const advice = `payment ${externalId} has no customer of yours, so mark one of its accounts`;
  sender.field('isCustomer', 'customer mark').refuse(advice);
}

function partyOf(account: string, { data, codes }: Writing): Source<PartyDetails> {
  const details = data.parties.get(account) ?? {};
  const owner = `${details.accountName ?? 'Account'} (${account})`;
  return new Source(details, { section: 'party', account, owner }, codes.checklist);
}

function currencyOf(
  currency: string,
  { codes }: Writing,
): Source<{ currency: string; rate?: string }> {
  const origin = { section: 'payments', owner: `Payments in ${currency}` } as const;
  return new Source({ currency }, origin, codes.checklist);
}
