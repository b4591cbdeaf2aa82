import { Injectable } from '@nestjs/common';
import { lockOrganization } from '../../orgs/organization-lock.js';
import { Audit } from '../../platform/audit/audit.js';
import { FieldCipher, type FieldContext } from '../../platform/crypto/field-cipher.js';
import { sha256 } from '../../platform/crypto/tokens.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { Actor } from '../../platform/http/access.js';
import { overlay } from '../entered/overlay.js';
import type { PartyDetails, PartyEntry } from './party.requests.js';
import { withoutMasks } from './secrets.js';

/** What analysts have entered about accounts and banks, so that nothing is typed twice. */
@Injectable()
export class PartyBook {
  constructor(
    private readonly database: Database,
    private readonly cipher: FieldCipher,
    private readonly audit: Audit,
  ) {}

  async accounts(
    organizationId: string,
    accounts: string[],
  ): Promise<Map<string, PartyDetails | undefined>> {
    const entries = await this.read(this.database.prisma, organizationId, accounts.map(accountKey));
    return new Map(accounts.map((account, index) => [account, entries[index]]));
  }

  async bankNames(organizationId: string, codes: string[]): Promise<(string | undefined)[]> {
    const banks = await this.read(this.database.prisma, organizationId, codes.map(bankKey));
    return banks.map((bank) => bank?.institutionName);
  }

  enter(actor: Actor, entries: PartyEntry[]): Promise<void> {
    const { organizationId } = actor;
    return this.database.transaction(async (tx) => {
      await lockOrganization(tx, organizationId);
      for (const { account, ...given } of entries) {
        const details = await this.change(tx, organizationId, accountKey(account), given);
        const code = details.institutionCode ?? bankCodeOf(account);
        const { institutionName } = given;
        if (code && institutionName) {
          await this.change(tx, organizationId, bankKey(code), { institutionName });
        }
      }
      await this.audit.record(tx, actor, {
        action: 'filing.parties_entered',
        target: ['organization', organizationId],
        after: { accounts: entries.map(({ account }) => account) },
      });
    });
  }

  private async change(
    tx: PrismaTransaction,
    organizationId: string,
    key: string,
    given: PartyDetails,
  ): Promise<PartyDetails> {
    const [before] = await this.read(tx, organizationId, [key]);
    const after = overlay(before, withoutMasks(given));
    const details = this.cipher.encrypt(JSON.stringify(after), context(organizationId, key));
    await tx.filingParty.upsert({
      where: { organizationId_key: { organizationId, key } },
      create: { organizationId, key, details },
      update: { details },
    });
    return after;
  }

  private async read(
    db: PrismaTransaction,
    organizationId: string,
    keys: string[],
  ): Promise<(PartyDetails | undefined)[]> {
    const rows = await db.filingParty.findMany({ where: { organizationId, key: { in: keys } } });
    const sealed = new Map(rows.map(({ key, details }) => [key, details]));
    return keys.map((key) => {
      const details = sealed.get(key);
      const json = details && this.cipher.decrypt(details, context(organizationId, key));
      return json ? (JSON.parse(json) as PartyDetails) : undefined;
    });
  }
}

/** Digests keep a key within an index's bounds, however long the account. */
function accountKey(account: string): string {
  return `account ${sha256(account)}`;
}

function bankKey(code: string): string {
  return `bank ${sha256(code)}`;
}

function bankCodeOf(account: string): string | undefined {
  const [bankCode, accountNumber] = account.split(':');
  return accountNumber === undefined ? undefined : bankCode;
}

function context(organizationId: string, key: string): FieldContext {
  return { ownerId: organizationId, purpose: `filing party ${key}` };
}
