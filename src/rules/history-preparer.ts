import { Injectable } from '@nestjs/common';
import { compileRule } from './engine/custom/compile-rule.js';
import type { HistoryNeed } from './engine/history/subjects.js';
import type { PaymentField } from './engine/payment-fields.js';
import { fieldsToIndex } from './engine/ruleset.js';
import type { StoredRule } from './rule.store.js';

/** Makes stored payments findable by fields that a rule is about to group them by. */
export interface HistoryIndexer {
  indexAhead(organizationId: string, fields: PaymentField[]): Promise<void>;
}

/** Indexes the history that a check reads before it starts to run, so that payments do not wait. */
@Injectable()
export class HistoryPreparer {
  private indexer?: HistoryIndexer;

  use(indexer: HistoryIndexer): void {
    this.indexer = indexer;
  }

  async forNeeds(organizationId: string, needs: readonly HistoryNeed[]): Promise<void> {
    await this.indexer?.indexAhead(organizationId, fieldsToIndex(needs));
  }

  /** Takes the rule as it is about to be. One that will not run needs nothing. */
  async forRule(
    organizationId: string,
    { id, status, definition }: Pick<StoredRule, 'id' | 'status' | 'definition'>,
  ): Promise<void> {
    if (status !== 'ACTIVE' && status !== 'SHADOW') return;
    await this.forNeeds(organizationId, compileRule(id, 0, definition).needs);
  }
}
