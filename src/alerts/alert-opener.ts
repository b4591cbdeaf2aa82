import { Injectable, type OnModuleInit } from '@nestjs/common';
import { priorityOf } from '../orgs/sla.js';
import type { AlertStatus, Organization } from '../platform/database/generated/client.js';
import { BulkInsert, type Sql } from '../platform/database/sql.js';
import { Outbox } from '../platform/outbox/outbox.js';
import { directionOf, type Payment } from '../rules/engine/payment.js';
import {
  DecisionHooks,
  type DecisionListener,
  type NewDecisions,
} from '../transactions/decision/decision-hooks.js';
import { alertCreated } from './alert-events.js';
import { type AlertDraft, draftAlert, missingRateKey } from './draft-alerts.js';

export interface Placement {
  caseId: string;
  status: AlertStatus;
  /** The case's assignee. If it has none, the alert keeps its own. */
  assignedToId?: string;
}

/** An import is announced once, as it ends, and not alert by alert or case by case. */
export type AlertSource = 'live' | 'import';

/** Puts new alerts into cases, in the commit that opens them. */
export interface CaseGatherer {
  /** By alert id, for those that it takes. */
  place(
    sql: Sql,
    organization: Organization,
    alerts: AlertDraft[],
    source: AlertSource,
  ): Promise<Map<string, Placement>>;
}

const insertAlerts = new BulkInsert<AlertDraft & Partial<Placement>>('alerts', [
  ['case_id', 'uuid', (alert) => alert.caseId],
  ['status', 'alert_status', (alert) => alert.status ?? 'OPEN'],
  ['assigned_to_id', 'uuid', (alert) => alert.assignedToId],
  ['id', 'uuid', (alert) => alert.id],
  ['transaction_id', 'uuid', (alert) => alert.transaction.id],
  ['sequence', 'bigint', (alert) => alert.transaction.sequence],
  ['narrative', 'text', (alert) => alert.narrative],
  ['primary_control', 'text', (alert) => alert.primaryControl],
  ['rule_family', 'text', (alert) => alert.ruleFamily],
  ['triggered_controls', 'jsonb', (alert) => JSON.stringify(alert.triggeredControls)],
  ['priority', 'priority', (alert) => priorityOf(alert.findings.riskScore)],
  ['occurred_at', 'timestamptz', (alert) => new Date(judged(alert)?.timeMs ?? alert.createdAt)],
  ['channel', 'text', (alert) => judged(alert)?.body.channel],
  ['direction', 'text', (alert) => judged(alert) && directionOf(alert.transaction.payment)],
  ['once_key', 'text', (alert) => alert.onceKey],
  ['created_at', 'timestamptz', (alert) => alert.createdAt],
  ['origin', 'alert_origin', (alert) => alert.origin],
  [
    'findings',
    'jsonb',
    (alert) => (alert.origin === 'PAYMENT' ? null : JSON.stringify(alert.findings)),
  ],
  [
    'watchlist_hits',
    'jsonb',
    ({ watchlistHits }) => (watchlistHits.length > 0 ? JSON.stringify(watchlistHits) : null),
  ],
]);

/** Opens alerts in the commit that stores their decisions. */
@Injectable()
export class AlertOpener implements DecisionListener, OnModuleInit {
  caseGatherer?: CaseGatherer;

  constructor(
    private readonly hooks: DecisionHooks,
    private readonly outbox: Outbox,
  ) {}

  onModuleInit(): void {
    this.hooks.listeners.push(this);
  }

  async onDecided(sql: Sql, decisions: NewDecisions): Promise<void> {
    const { organization, transactions, importId } = decisions;
    const { id: organizationId, timezone } = organization;
    const keys = transactions.map((transaction) => missingRateKey(transaction, timezone));
    const unreported = await findUnreported(
      sql,
      organizationId,
      keys.flatMap((key) => key ?? []),
    );
    const alerts = transactions.flatMap((transaction, index) => {
      const key = keys[index];
      const onceKey = key !== undefined && unreported.delete(key) ? key : undefined;
      return transaction.evaluation.flagged || onceKey ? [draftAlert(transaction, onceKey)] : [];
    });
    await this.open(sql, organization, alerts, importId ? 'import' : 'live');
  }

  /** The caller holds the tenant's lock. */
  async open(
    sql: Sql,
    organization: Organization,
    alerts: AlertDraft[],
    source: AlertSource = 'live',
  ): Promise<void> {
    const placements = await this.caseGatherer?.place(sql, organization, alerts, source);
    const placed = alerts.map((alert) => ({ ...alert, ...placements?.get(alert.id) }));
    await insertAlerts.run(sql, organization.id, placed);
    if (source === 'live')
      await this.outbox.publishInBulk(sql, organization.id, alerts.map(alertCreated));
  }
}

/** A list change shows a payment, but is not about it. */
function judged({ origin, transaction }: AlertDraft): Payment | undefined {
  return origin === 'PAYMENT' ? transaction.payment : undefined;
}

async function findUnreported(
  sql: Sql,
  organizationId: string,
  keys: string[],
): Promise<Set<string>> {
  const unreported = new Set(keys);
  if (unreported.size === 0) return unreported;
  const { rows } = await sql.query<{ once_key: string }>(
    'SELECT once_key FROM alerts WHERE organization_id = $1 AND once_key = ANY($2::text[])',
    [organizationId, [...unreported]],
  );
  for (const row of rows) unreported.delete(row.once_key);
  return unreported;
}
