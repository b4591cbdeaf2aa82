import { Injectable } from '@nestjs/common';
import { isUUID } from 'class-validator';
import { Database } from '../platform/database/database.js';
import type { Prisma, Transaction } from '../platform/database/generated/client.js';
import { ApiError } from '../platform/http/api-error.js';
import { type Page, type PageQuery, pageOf } from '../platform/http/paging.js';
import { toPayment } from '../rules/engine/payment.js';
import { findListed } from './listing.repository.js';
import { findLinks, type Link } from './related-activity.repository.js';
import { bodyOf, TransactionPresenter } from './transaction-presenter.js';
import type { TransactionQuery } from './transaction.queries.js';
import type {
  RelatedTransaction,
  TransactionDetail,
  TransactionItem,
} from './transaction.responses.js';

const NEWEST_FIRST: Prisma.TransactionOrderByWithRelationInput[] = [
  { occurredAt: 'desc' },
  { sequence: 'desc' },
];

/** Reads decided transactions. */
@Injectable()
export class TransactionsService {
  constructor(
    private readonly database: Database,
    private readonly presenter: TransactionPresenter,
  ) {}

  async list(organizationId: string, query: TransactionQuery): Promise<Page<TransactionItem>> {
    const { page, pageSize, range } = pageOf(query);
    const { sequences, total } = await findListed(this.database.sql, organizationId, query, range);
    return { data: await this.readItems(organizationId, sequences), page, pageSize, total };
  }

  async detail(organizationId: string, id: string): Promise<TransactionDetail> {
    const row = await this.get(organizationId, id);
    const updates = await this.database.prisma.lifecycleUpdate.findMany({
      where: { organizationId, transactionId: row.id },
      orderBy: { sequence: 'asc' },
    });
    return this.presenter.detail(row, updates);
  }

  async related(
    organizationId: string,
    id: string,
    query: PageQuery,
  ): Promise<Page<RelatedTransaction>> {
    const row = await this.get(organizationId, id);
    const originalId = row.originalTransactionId;
    const original = originalId === null ? null : await this.find(organizationId, originalId);
    const anchor = {
      ...row,
      payment: toPayment(bodyOf(row)),
      originalSequence: original?.sequence,
    };
    const links = await findLinks(this.database.sql, anchor);
    const { page, pageSize, range } = pageOf(query);
    const onPage = links.slice(range.skip, range.skip + range.take);
    const data = await this.readLinked(organizationId, onPage);
    return { data, page, pageSize, total: links.length };
  }

  private async readLinked(organizationId: string, links: Link[]): Promise<RelatedTransaction[]> {
    const sequences = links.map(({ sequence }) => sequence);
    const items = await this.readItems(organizationId, sequences);
    // The links are in the same order.
    return items.map((item, index) => ({ ...item, relations: links[index]?.relations ?? [] }));
  }

  private async readItems(organizationId: string, sequences: string[]): Promise<TransactionItem[]> {
    const rows = await this.database.prisma.transaction.findMany({
      where: { organizationId, sequence: { in: sequences.map(BigInt) } },
      orderBy: NEWEST_FIRST,
    });
    return this.presenter.items(organizationId, rows);
  }

  /** By our id or the caller's. */
  async get(organizationId: string, id: string): Promise<Transaction> {
    const row = await this.find(organizationId, id);
    if (!row) throw ApiError.notFound('transaction');
    return row;
  }

  /** By our id, else by the caller's: a caller whose request timed out has only its own. */
  async find(organizationId: string, id: string): Promise<Transaction | null> {
    const { transaction } = this.database.prisma;
    const byOurId = isUUID(id)
      ? await transaction.findFirst({ where: { organizationId, id } })
      : null;
    return byOurId ?? transaction.findFirst({ where: { organizationId, externalId: id } });
  }
}
