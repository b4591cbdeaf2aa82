import { Injectable } from '@nestjs/common';
import type { Transaction } from '../../platform/database/generated/client.js';
import { SenderIdentifiers } from '../../transactions/sender-identifiers.js';
import { overlay } from '../entered/overlay.js';
import { partiesIn } from './from-payments.js';
import { PartyBook } from './party-book.js';
import type { PartyDetails } from './party.requests.js';
import { VerifiedParties } from './verified-parties.js';

export const PARTY_SOURCES = ['payments', 'identity', 'entered'] as const;

export interface KnownParty {
  account: string;
  details: PartyDetails;
  sources: (typeof PARTY_SOURCES)[number][];
}

/** All that is known of a report's accounts: from payments, then identity, then analysts. */
@Injectable()
export class KnownParties {
  constructor(
    private readonly identifiers: SenderIdentifiers,
    private readonly verified: VerifiedParties,
    private readonly book: PartyBook,
  ) {}

  async in(organizationId: string, rows: Transaction[], home?: string): Promise<KnownParty[]> {
    const seen = partiesIn(rows, (row) => this.identifiers.open(organizationId, row.identifiers));
    const entries = await this.book.accounts(organizationId, [...seen.keys()]);
    const parties: KnownParty[] = [];
    for (const [account, { details, link, namesCountry }] of seen) {
      const entered = entries.get(account);
      const isCustomer = entered?.isCustomer ?? details.isCustomer ?? false;
      const verified = isCustomer ? await this.verified.find(organizationId, link) : undefined;
      const assumed = { isCustomer, kind: 'person', country: namesCountry ? undefined : home };
      const known = overlay<PartyDetails>(
        assumed,
        details,
        withoutOtherDocument(verified, entered),
        entered,
      );
      const layers = { payments: details, identity: verified, entered };
      const sources = PARTY_SOURCES.filter((source) => layers[source]);
      parties.push({ account, details: withCompanyDefaults(known), sources });
    }
    await this.nameBanks(organizationId, parties);
    return parties.sort((one, other) => rank(one) - rank(other));
  }

  private async nameBanks(organizationId: string, parties: KnownParty[]): Promise<void> {
    const unnamed = parties.map(({ details }) => details).filter((one) => !one.institutionName);
    const codes = unnamed.map(({ institutionCode }) => institutionCode ?? '');
    const names = await this.book.bankNames(organizationId, codes);
    unnamed.forEach((details, index) => (details.institutionName = names[index]));
  }
}

/** One document's number must not be reported under the kind of another. */
function withoutOtherDocument(
  verified: PartyDetails | undefined,
  entered: PartyDetails | undefined,
): PartyDetails | undefined {
  const kind = entered?.person?.identification?.kind;
  if (!verified || !kind || kind === verified.person?.identification?.kind) return verified;
  return { ...verified, person: { ...verified.person, identification: undefined } };
}

function withCompanyDefaults(details: PartyDetails): PartyDetails {
  if (details.kind !== 'company') return details;
  const company = { name: details.accountName, country: details.country };
  return overlay<PartyDetails>({ company }, details);
}

/** Customers first. */
function rank({ details }: KnownParty): number {
  return details.isCustomer ? 0 : 1;
}
