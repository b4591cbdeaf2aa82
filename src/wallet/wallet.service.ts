import { Injectable } from '@nestjs/common';
import { OrganizationsService } from '../orgs/organizations.service.js';
import { Database } from '../platform/database/database.js';
import type { WalletAccount } from '../platform/database/generated/client.js';
import { type Page, type PageQuery, readPage } from '../platform/http/paging.js';
import { findImbalances, openAccount } from './ledger.js';
import { PricesService } from './prices.service.js';
import {
  type LedgerEntryResponse,
  toAccount,
  toFundingIntent,
  toLedgerEntry,
  toPrice,
  type Wallet,
  type WalletAccountResponse,
} from './wallet.responses.js';

const RECENT = 50;

@Injectable()
export class WalletService {
  constructor(
    private readonly database: Database,
    private readonly organizations: OrganizationsService,
    private readonly prices: PricesService,
  ) {}

  async read(organizationId: string): Promise<Wallet> {
    const { prisma } = this.database;
    const { name, timezone, baseCurrency: currency } = await this.organizations.get(organizationId);
    await openAccount(prisma, organizationId, currency);
    const where = { organizationId };
    const accounts = (
      await prisma.walletAccount.findMany({ where, orderBy: { currency: 'asc' } })
    ).map(toAccount);
    const entries = await prisma.ledgerEntry.findMany({
      where,
      orderBy: { position: 'desc' },
      take: RECENT,
    });
    const intents = await prisma.fundingIntent.findMany({
      where,
      orderBy: { createdAt: 'desc' },
      take: RECENT,
    });
    const prices = await this.prices.list();
    return {
      currency,
      tenant: { id: organizationId, name, region: timezone },
      primaryAccount: accounts.find(
        (account) => account.currency === currency,
      ) as WalletAccountResponse,
      accounts,
      ledgerEntries: entries.map(toLedgerEntry),
      fundingIntents: intents.map(toFundingIntent),
      prices: prices.map(toPrice),
    };
  }

  /** For the operator: those of every organization, oldest first. */
  allAccounts(): Promise<WalletAccount[]> {
    return this.database.prisma.walletAccount.findMany({ orderBy: { createdAt: 'asc' } });
  }

  /** For the operator: those of every organization that differ from their ledger. */
  async imbalancedAccountIds(): Promise<string[]> {
    return (await findImbalances(this.database.prisma)).map(({ id }) => id);
  }

  ledger(organizationId: string, query: PageQuery): Promise<Page<LedgerEntryResponse>> {
    const { ledgerEntry } = this.database.prisma;
    const where = { organizationId };
    return readPage(
      query,
      async (range) =>
        (await ledgerEntry.findMany({ where, orderBy: { position: 'desc' }, ...range })).map(
          toLedgerEntry,
        ),
      () => ledgerEntry.count({ where }),
    );
  }
}
