import { randomUUID } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { lockSequence } from '../orgs/tenant-sequence.js';
import { sha256 } from '../platform/crypto/tokens.js';
import { Database } from '../platform/database/database.js';
import type { Organization, Transaction } from '../platform/database/generated/client.js';
import { SCREENING } from '../rules/controls/screening.js';
import { weigh } from '../rules/engine/evaluate.js';
import { Facts } from '../rules/engine/facts.js';
import { customerOf, toPayment } from '../rules/engine/payment.js';
import { Rulesets } from '../rules/rulesets.js';
import { type Hit, isSameHit } from '../screening/hit.js';
import {
  type Population,
  Rescreening,
  type ScreenAgainstChanges,
} from '../screening/rescreening.js';
import { type CustomerToScreen, KnownCustomers } from '../transactions/known-customers.js';
import { bodyOf, evaluationOf } from '../transactions/transaction-presenter.js';
import { AlertOpener, findUnreported } from './alert-opener.js';
import { type AlertDraft, describeReasons } from './draft-alerts.js';

// So that the rule for releasing a sanctions hit covers the customer's payments that are on hold.
const ADD_TO_HELD = `
  UPDATE alerts SET watchlist_hits = coalesce(watchlist_hits, '[]') || $3::jsonb, updated_at = now()
  FROM transactions AS payment
  WHERE alerts.organization_id = $1 AND origin = 'PAYMENT' AND status IN ('OPEN', 'ESCALATED')
    AND payment.organization_id = $1 AND payment.id = transaction_id
    AND customer_id = $2 AND final_decision IN ('REVIEW', 'CHALLENGE')`;

/**
 * Opens an alert when a changed list names a known customer. The alert shows the customer's latest
 * payment, as a way into their history, but does not hold or judge that payment.
 */
@Injectable()
export class ListChangeAlerts implements Population, OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly rescreening: Rescreening,
    private readonly customers: KnownCustomers,
    private readonly rulesets: Rulesets,
    private readonly opener: AlertOpener,
  ) {}

  onModuleInit(): void {
    this.rescreening.populations.push(this);
  }

  async rescreen(organization: Organization, screen: ScreenAgainstChanges): Promise<void> {
    for await (const page of this.customers.pages(organization.id)) {
      const found = await screen(page);
      for (const [index, customer] of page.entries()) {
        const hits = found[index] ?? [];
        if (hits.length > 0) await this.report(organization, customer, hits);
      }
    }
  }

  private async report(
    organization: Organization,
    customer: CustomerToScreen,
    hits: Hit[],
  ): Promise<void> {
    const latest = await this.customers.latestPayment(organization.id, customer);
    const alreadyHeard = evaluationOf(latest).screening?.hits ?? [];
    const news = hits.filter((hit) => !alreadyHeard.some((heard) => isSameHit(heard, hit)));
    const draft = await this.draft(latest, news);
    if (!draft) return;
    await this.database.sqlTransaction(async (sql) => {
      await lockSequence(sql, organization.id);
      const unreported = await findUnreported(sql, organization.id, [draft.onceKey]);
      if (unreported.size === 0) return;
      await this.opener.open(sql, organization, [draft]);
      await sql.query(ADD_TO_HELD, [organization.id, customer.customerId, JSON.stringify(news)]);
    });
  }

  private async draft(
    latest: Transaction,
    hits: Hit[],
  ): Promise<(AlertDraft & { onceKey: string }) | undefined> {
    const { checks, policy } = await this.rulesets.reload(latest.organizationId);
    const payment = toPayment(bodyOf(latest));
    const facts = new Facts(payment, undefined, new Map(), policy, { listHits: hits });
    const findings = weigh(
      checks.filter(({ family }) => family === SCREENING),
      payment,
      facts,
    );
    if (findings.hits.length === 0) return undefined;
    const entries = hits.map(({ watchlistId }) => watchlistId).sort();
    return {
      ...describeReasons(
        `After a list changed, ${customerOf(payment).name} (${payment.customerId}) has a new hit.`,
        findings.hits,
      ),
      id: randomUUID(),
      origin: 'LIST_CHANGE',
      transaction: { id: latest.id, sequence: Number(latest.sequence), payment },
      findings,
      watchlistHits: hits,
      onceKey: `list_change:${sha256(JSON.stringify([payment.customerId, entries]))}`,
      createdAt: new Date(),
    };
  }
}
