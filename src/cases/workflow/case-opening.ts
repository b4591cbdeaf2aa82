import { Injectable, type OnModuleInit } from '@nestjs/common';
import {
  AlertOpener,
  type AlertSource,
  type CaseGatherer,
  type Placement,
} from '../../alerts/alert-opener.js';
import type { FullAlert } from '../../alerts/alert.responses.js';
import { AlertsService } from '../../alerts/alerts.service.js';
import type { AlertDraft } from '../../alerts/draft-alerts.js';
import { findingsOf, watchlistHitsOf } from '../../alerts/findings.js';
import { lockTenant } from '../../orgs/tenant-sequence.js';
import type { Author } from '../../platform/audit/audit-entry.js';
import { Audit } from '../../platform/audit/audit.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { Organization } from '../../platform/database/generated/client.js';
import { toJson } from '../../platform/database/json.js';
import { type Sql, sqlOf } from '../../platform/database/sql.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { type DomainEvent, Outbox } from '../../platform/outbox/outbox.js';
import { CASE_CREATED, CASE_STATUS_CHANGED, workEvent } from '../../platform/outbox/work-events.js';
import type { Findings } from '../../rules/engine/evaluate.js';
import { type Payment, toPayment } from '../../rules/engine/payment.js';
import { distinctHits, type Hit } from '../../screening/hit.js';
import { DecisionHooks, type Investigators } from '../../transactions/decision/decision-hooks.js';
import { bodyOf } from '../../transactions/transaction-presenter.js';
import { newsOf } from '../case-news.js';
import { caseReference } from '../case-reference.js';
import { getCase } from '../get-case.js';
import { addEntry } from '../timeline.js';
import { gatherAlerts } from './gather-alerts.js';
import { CLOSED, isClosed } from './moves.js';
import type { Gathered, Joiner, OpenedCase } from './place-alerts.js';

/** Puts alerts into cases: by the organization's policy, for an analyst, or after a cancelled challenge. */
@Injectable()
export class CaseOpening implements CaseGatherer, Investigators, OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly alerts: AlertsService,
    private readonly alertOpener: AlertOpener,
    private readonly hooks: DecisionHooks,
    private readonly audit: Audit,
    private readonly outbox: Outbox,
  ) {}

  onModuleInit(): void {
    this.alertOpener.caseGatherer = this;
    this.hooks.investigators = this;
  }

  async place(
    sql: Sql,
    organization: Organization,
    alerts: AlertDraft[],
    source: AlertSource,
  ): Promise<Map<string, Placement>> {
    const { autoCreateCases, caseMinimumSeverity } = organization;
    const joiners = alerts
      .map((alert) => toJoiner(alert, alert.transaction.payment, alert.findings))
      .filter(({ riskScore }) => autoCreateCases && riskScore >= caseMinimumSeverity);
    if (joiners.length === 0) return new Map();
    const { placements, opened } = await gatherAlerts(sql, organization, joiners);
    if (source === 'live') {
      const events = opened.map((one) => caseCreated(one, null));
      await this.outbox.publishInBulk(sql, organization.id, events);
    }
    return placements;
  }

  /** Gives the id of the alert's case, which it may have had already. */
  openForAlert(actor: Actor, id: string): Promise<string> {
    return this.database.transaction(async (tx) => {
      await lockTenant(tx, actor.organizationId);
      return this.open(tx, actor, await this.alerts.get(tx, actor.organizationId, { id }));
    });
  }

  async tell(
    tx: PrismaTransaction,
    organizationId: string,
    transactionId: string,
    { summary, watchlistHits }: { summary: string; watchlistHits: Hit[] },
  ): Promise<void> {
    const alert = await this.alerts.get(tx, organizationId, { transactionId, origin: 'PAYMENT' });
    const { id, narrative, caseId } = alert;
    const hits = distinctHits([...watchlistHits, ...watchlistHitsOf(alert)]);
    const change = { narrative: `${narrative} ${summary}`, watchlistHits: toJson(hits) };
    await this.alerts.change(tx, organizationId, { id }, change);
    if (caseId)
      await addEntry(tx, { organizationId }, { caseId, type: 'challenge_ended', summary });
  }

  async openFor(tx: PrismaTransaction, author: Author, transactionId: string): Promise<void> {
    await this.open(
      tx,
      author,
      await this.alerts.get(tx, author.organizationId, { transactionId, origin: 'PAYMENT' }),
    );
  }

  private async open(tx: PrismaTransaction, author: Author, alert: FullAlert): Promise<string> {
    if (alert.caseId) return alert.caseId;
    if (isClosed(alert.status)) throw ApiError.conflict('alert_closed', 'Reopen the alert first.');
    const { organizationId, id, transaction } = alert;
    const organization = await tx.organization.findUniqueOrThrow({ where: { id: organizationId } });
    const joiner = toJoiner(alert, toPayment(bodyOf(transaction)), findingsOf(alert));
    const actorId = 'userId' in author ? author.userId : undefined;
    const gathered = await gatherAlerts(
      sqlOf(tx),
      organization,
      [{ ...joiner, escalated: alert.status === 'ESCALATED' }],
      actorId,
    );
    const placement = gathered.placements.get(id) as Placement;
    await this.alerts.change(tx, organizationId, { id }, placement);
    const { caseId, status } = placement;
    await this.alerts.change(
      tx,
      organizationId,
      { caseId, status: { notIn: [...CLOSED, status] } },
      { status },
    );
    await this.announce(tx, organizationId, gathered, actorId ?? null);
    const before = {
      caseId: null,
      status: alert.status,
      ...(placement.assignedToId && { assignedToId: alert.assignedToId }),
    };
    await this.audit.record(tx, author, {
      action: 'alert.added_to_case',
      target: ['alert', id],
      before,
      after: placement,
    });
    return caseId;
  }

  private async announce(
    tx: PrismaTransaction,
    organizationId: string,
    { opened, escalated }: Gathered,
    actorId: string | null,
  ): Promise<void> {
    for (const one of opened)
      await this.outbox.publish(tx, organizationId, caseCreated(one, actorId));
    for (const id of escalated) {
      const news = await newsOf(tx, await getCase(tx, organizationId, id), actorId);
      await this.outbox.publish(tx, organizationId, workEvent(CASE_STATUS_CHANGED, news));
    }
  }
}

function caseCreated(
  { id, number, status, riskScore }: OpenedCase,
  actorId: string | null,
): DomainEvent {
  const reference = caseReference(number);
  return workEvent(CASE_CREATED, {
    caseId: id,
    reference,
    status,
    riskScore,
    assigneeId: null,
    actorId,
  });
}

function toJoiner(
  { id, origin, narrative }: Pick<Joiner, 'id' | 'origin' | 'narrative'>,
  payment: Payment,
  findings: Findings,
): Joiner {
  return {
    id,
    origin,
    narrative,
    payment,
    riskScore: findings.riskScore,
    reason: findings.hits[0]?.name,
  };
}
