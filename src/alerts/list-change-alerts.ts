import { randomUUID } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { lockSequence } from '../orgs/tenant-sequence.js';
import { Database } from '../platform/database/database.js';
import type { Organization, Transaction } from '../platform/database/generated/client.js';
import { SCREENING } from '../rules/controls/lists/screening.js';
import { weigh } from '../rules/engine/evaluate.js';
import { Facts } from '../rules/engine/facts.js';
import { customerOf, toPayment } from '../rules/engine/payment.js';
import type { Ruleset } from '../rules/engine/ruleset.js';
import { Rulesets } from '../rules/rulesets.js';
import type { Hit } from '../screening/hit.js';
import {
  type Population,
  Rescreening,
  type ScreenAgainstChanges,
} from '../screening/rescreening.js';
import { type CustomerToScreen, KnownCustomers } from '../transactions/known-customers.js';
import { bodyOf } from '../transactions/transaction-presenter.js';
import { AlertOpener } from './alert-opener.js';
import { type AlertDraft, describeReasons } from './draft-alerts.js';

const FIND_HEARD = `
  SELECT DISTINCT hit->>'repeatKey' AS key
  FROM alerts JOIN transactions AS payment ON payment.id = transaction_id,
    jsonb_array_elements(watchlist_hits) AS hit
  WHERE alerts.organization_id = $1 AND payment.organization_id = $1 AND customer_id = $2`;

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

  /** A hit that any alert of the customer's holds already is no news. */
  private async report(
    organization: Organization,
    customer: CustomerToScreen,
    hits: Hit[],
  ): Promise<void> {
    const latest = await this.customers.latestPayment(organization.id, customer);
    const ruleset = await this.rulesets.reload(organization.id);
    await this.database.sqlTransaction(async (sql) => {
      await lockSequence(sql, organization.id);
      const heard = await sql.query<{ key: string }>(FIND_HEARD, [
        organization.id,
        customer.customerId,
      ]);
      const news = hits.filter((hit) => !heard.rows.some(({ key }) => key === hit.repeatKey));
      const draft = draftListChange(latest, news, ruleset);
      if (draft) await this.opener.open(sql, organization, [draft]);
    });
  }
}

function draftListChange(
  latest: Transaction,
  hits: Hit[],
  { checks, policy }: Ruleset,
): AlertDraft | undefined {
  const payment = toPayment(bodyOf(latest));
  const facts = new Facts(payment, undefined, new Map(), policy, { listHits: hits });
  const screeningChecks = checks.filter(({ family }) => family === SCREENING);
  const findings = weigh(screeningChecks, payment, facts);
  if (findings.hits.length === 0) return undefined;
  const summary = `After a list changed, ${customerOf(payment).name} (${payment.customerId}) has a new hit.`;
  return {
    ...describeReasons(summary, findings.hits),
    id: randomUUID(),
    origin: 'LIST_CHANGE',
    transaction: { id: latest.id, sequence: Number(latest.sequence), payment },
    findings,
    watchlistHits: hits,
    onceKey: undefined,
    createdAt: new Date(),
  };
}
