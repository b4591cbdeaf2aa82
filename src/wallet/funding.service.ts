import { Injectable } from '@nestjs/common';
import type { Author } from '../platform/audit/audit-entry.js';
import { Audit } from '../platform/audit/audit.js';
import { Database, type PrismaTransaction } from '../platform/database/database.js';
import type { FundingIntent } from '../platform/database/generated/client.js';
import { ApiError } from '../platform/http/api-error.js';
import { newId } from '../platform/http/prefixed-id.js';
import { formatMoney } from '../platform/money/money.js';
import { openAccount, post } from './ledger.js';

export type Funding = Pick<FundingIntent, 'currency' | 'amountMinor' | 'reference'>;

/** An organization says that it has paid. Only the operator, who sees the money, confirms it. */
@Injectable()
export class FundingService {
  constructor(
    private readonly database: Database,
    private readonly audit: Audit,
  ) {}

  request(author: Author, funding: Funding): Promise<FundingIntent> {
    const data = { organizationId: author.organizationId, id: newId('fnd'), ...funding };
    return this.database.transaction(async (tx) => {
      const intent = await tx.fundingIntent.create({ data });
      await this.record(tx, author, 'wallet.funding_requested', intent);
      return intent;
    });
  }

  /** For the operator: those of every organization, oldest first. */
  allPending(): Promise<FundingIntent[]> {
    return this.database.prisma.fundingIntent.findMany({
      where: { status: 'pending' },
      orderBy: { createdAt: 'asc' },
    });
  }

  /** For the operator, who names an intent without its organization. */
  findInAnyOrganization(id: string): Promise<FundingIntent | null> {
    return this.database.prisma.fundingIntent.findUnique({ where: { id } });
  }

  /** Happens once, however often it is asked for. */
  decide(author: Author, id: string, status: 'confirmed' | 'cancelled'): Promise<FundingIntent> {
    const { organizationId } = author;
    return this.database.transaction(async (tx) => {
      const where = { organizationId, id };
      const [intent] = await tx.fundingIntent.updateManyAndReturn({
        where: { ...where, status: 'pending' },
        data: { status },
      });
      if (!intent) {
        const found = await tx.fundingIntent.findFirst({ where });
        if (!found) throw ApiError.notFound('funding intent');
        throw ApiError.conflict(
          'funding_decided',
          `This funding intent is ${found.status} already.`,
        );
      }
      if (status === 'confirmed') {
        await openAccount(tx, organizationId, intent.currency);
        await post(tx, 'funding', { ...intent, description: intent.reference ?? 'Funding' });
      }
      await this.record(tx, author, `wallet.funding_${status}`, intent);
      return intent;
    });
  }

  private async record(
    tx: PrismaTransaction,
    author: Author,
    action: string,
    intent: FundingIntent,
  ): Promise<void> {
    const after = {
      amount: formatMoney(intent.amountMinor, intent.currency),
      reference: intent.reference,
    };
    await this.audit.record(tx, author, { action, target: ['funding_intent', intent.id], after });
  }
}
