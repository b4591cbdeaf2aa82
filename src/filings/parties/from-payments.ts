import type { Transaction } from '../../platform/database/generated/client.js';
import type { Party } from '../../rules/engine/payment-body.js';
import { isCompany } from '../../rules/engine/payment-kinds.js';
import type { CustomerLink } from '../../subjects/linked-subjects.js';
import type { Identifiers } from '../../transactions/sender-identifiers.js';
import { bodyOf } from '../../transactions/transaction-presenter.js';
import { overlay } from '../entered/overlay.js';
import { statedCountry } from '../payments/reported-payment.js';
import type { PartyDetails } from './party.requests.js';

const NOT_BANKS = ['WALLET', 'MOBILE_NUMBER'];

export interface SeenParty {
  details: PartyDetails;
  /** Finds the holder's verified identity. */
  link: CustomerLink;
  /** A payment names its country, even if in words that cannot be read as one. */
  namesCountry?: true;
}

/** What the payments themselves say about each account. A later payment corrects an earlier one. */
export function partiesIn(
  rows: Transaction[],
  sendersIdentifiers: (row: Transaction) => Identifiers,
): Map<string, SeenParty> {
  const parties = new Map<string, SeenParty>();
  for (const row of rows) {
    const sender = senderOf(row, sendersIdentifiers(row));
    parties.set(row.senderAccount, overlay(parties.get(row.senderAccount), sender));
    parties.set(row.receiverAccount, overlay(parties.get(row.receiverAccount), receiverOf(row)));
  }
  return parties;
}

function senderOf(row: Transaction, { bvn, nin }: Identifiers): SeenParty {
  const { sender, senderId, direction, originCountry } = bodyOf(row);
  const details = {
    ...accountOf(sender, row.currency, direction !== 'INBOUND'),
    country: statedCountry(originCountry),
    bvn,
    person: { nin, phone: sender.phoneNumber || undefined },
  };
  const link = { externalRef: senderId || row.senderAccount, bvn: sender.bvn, nin: sender.nin };
  return { details, link, namesCountry: originCountry ? true : undefined };
}

function receiverOf(row: Transaction): SeenParty {
  const { receiver, receiverId, direction, destinationCountry, monetaryContext } = bodyOf(row);
  const currency = monetaryContext?.destination?.currency ?? row.currency;
  const details = {
    ...accountOf(receiver, currency, direction === 'INBOUND' || direction === 'INTERNAL'),
    country: statedCountry(destinationCountry),
  };
  const link = { externalRef: receiverId || row.receiverAccount };
  return { details, link, namesCountry: destinationCountry ? true : undefined };
}

function accountOf(party: Party, currency: string, isCustomer: boolean): PartyDetails {
  return {
    // Being the other side of one payment does not undo being the customer of another.
    isCustomer: isCustomer || undefined,
    kind: isCompany(party) ? 'company' : undefined,
    accountNumber: party.accountNumber,
    accountName: party.name,
    institutionName: party.bankName || undefined,
    institutionCode: party.bankCode || undefined,
    nonBank: NOT_BANKS.includes(party.partyType ?? '') || undefined,
    currency,
  };
}
