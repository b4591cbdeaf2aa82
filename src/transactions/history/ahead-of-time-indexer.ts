import { Injectable, type OnModuleInit } from '@nestjs/common';
import { readSequence } from '../../orgs/tenant-sequence.js';
import { Database } from '../../platform/database/database.js';
import type { PaymentField } from '../../rules/engine/payment-fields.js';
import { type HistoryIndexer, HistoryPreparer } from '../../rules/history-preparer.js';
import { fillIndexGaps } from './history-index.js';

/** Fills the index without the tenant's lock. The next batch then has only a short gap to close. */
@Injectable()
export class AheadOfTimeIndexer implements HistoryIndexer, OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly preparer: HistoryPreparer,
  ) {}

  onModuleInit(): void {
    this.preparer.use(this);
  }

  async indexAhead(organizationId: string, fields: PaymentField[]): Promise<void> {
    const { sql } = this.database;
    const { lastSequence } = await readSequence(sql, organizationId);
    await fillIndexGaps(sql, organizationId, fields, lastSequence);
  }
}
