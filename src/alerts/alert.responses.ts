import { ApiProperty } from '@nestjs/swagger';
import { toUserSummary } from '../orgs/membership.responses.js';
import { dueAt, PRIORITIES, priorityOf, type SlaConfig } from '../orgs/sla.js';
import type {
  Alert,
  Decision,
  Priority,
  Transaction,
  User,
} from '../platform/database/generated/client.js';
import { AlertOrigin } from '../platform/database/generated/enums.js';
import {
  ApiId,
  ApiInstant,
  ApiNullable,
  ApiNullableInstant,
  ApiOneOf,
  SuccessResponse,
} from '../platform/http/responses.js';
import { toMajorUnits } from '../platform/money/money.js';
import { toWatchlistHit, WatchlistHit } from '../screening/hit.responses.js';
import { DECISIONS, TriggeredRule } from '../transactions/evaluation.responses.js';
import { bodyOf } from '../transactions/transaction-presenter.js';
import { AlertContext } from '../transactions/transaction.responses.js';
import { findingsOf, hasSanctionsHit, holdsPayment, watchlistHitsOf } from './findings.js';

type AssignedAlert = Alert & { assignedTo: User | null };

export type FullAlert = AssignedAlert & { transaction: Transaction };

export class AlertPayment {
  @ApiProperty() externalId!: string;
  @ApiProperty() amount!: number;
  @ApiProperty() currency!: string;
  @ApiProperty() channel!: string;
  @ApiProperty() senderName!: string;
  @ApiProperty() receiverName!: string;
  @ApiProperty() customerId!: string;
  @ApiInstant() timestamp!: Date;
}

export class AlertResponse extends AlertContext {
  @ApiOneOf(
    Object.values(AlertOrigin),
    'A LIST_CHANGE is about a customer, and shows their latest payment.',
  )
  origin!: AlertOrigin;
  @ApiProperty({ description: 'Whether closing it releases or stops its payment.' })
  holdsPayment!: boolean;
  @ApiProperty({ description: 'Releasing or clearing it then takes a lead and a reason.' })
  hasSanctionsHit!: boolean;
  @ApiProperty({ type: [WatchlistHit] }) watchlistHits!: WatchlistHit[];
  @ApiId() transactionId!: string;
  @ApiProperty() payment!: AlertPayment;
  @ApiOneOf(DECISIONS, 'As first answered.') decision!: Decision;
  @ApiOneOf(DECISIONS, 'REVIEW while the payment waits for an analyst.') finalDecision!: Decision;
  @ApiProperty() riskScore!: number;
  @ApiOneOf(PRIORITIES) priority!: Priority;
  @ApiNullableInstant('Counted from when it opened. Null once it is closed.')
  dueAt!: Date | null;
  @ApiProperty() narrative!: string;
  @ApiNullable(String) caseId!: string | null;
  @ApiProperty({ description: 'The id of the most severe control or rule.' })
  primaryControl!: string;
  @ApiProperty() ruleFamily!: string;
  @ApiProperty({ type: [String] }) triggeredControls!: string[];
  @ApiProperty({ type: [TriggeredRule] }) triggeredRules!: TriggeredRule[];
  @ApiProperty({ type: 'integer' }) controlCount!: number;
  @ApiNullable(String) notes!: string | null;
  @ApiNullable(String) outcomeReason!: string | null;
  @ApiNullable(String) outcomeContext!: string | null;
  @ApiInstant() createdAt!: Date;
}

export class SingleAlertResponse extends SuccessResponse {
  @ApiProperty() data!: AlertResponse;
}

export function toAlertContext({
  id,
  status,
  assignedToId,
  assignedTo,
}: AssignedAlert): AlertContext {
  return { id, status, assignedToId, assignedTo: assignedTo && toUserSummary(assignedTo) };
}

export function toAlertResponse(alert: FullAlert, sla: SlaConfig): AlertResponse {
  const { transaction, transactionId, narrative, caseId, primaryControl, ruleFamily, createdAt } =
    alert;
  const { decision, finalDecision } = transaction;
  const { riskScore, hits } = findingsOf(alert);
  const triggeredControls = alert.triggeredControls as string[];
  const priority = priorityOf(riskScore);
  return {
    ...toAlertContext(alert),
    transactionId,
    decision,
    finalDecision,
    riskScore,
    priority,
    narrative,
    caseId,
    primaryControl,
    ruleFamily,
    triggeredControls,
    controlCount: triggeredControls.length,
    payment: toAlertPayment(transaction),
    origin: alert.origin,
    holdsPayment: holdsPayment(alert),
    hasSanctionsHit: hasSanctionsHit(alert),
    watchlistHits: watchlistHitsOf(alert).map(toWatchlistHit),
    triggeredRules: hits,
    dueAt: dueAt(sla, priority, alert.status, createdAt),
    notes: alert.notes,
    outcomeReason: alert.outcomeReason,
    outcomeContext: alert.outcomeContext,
    createdAt,
  };
}

function toAlertPayment(transaction: Transaction): AlertPayment {
  const { externalId, currency, channel, customerId, occurredAt: timestamp } = transaction;
  const { sender, receiver } = bodyOf(transaction);
  const amount = toMajorUnits(transaction.amountMinor, currency);
  return {
    externalId,
    amount,
    currency,
    channel,
    senderName: sender.name,
    receiverName: receiver.name,
    customerId,
    timestamp,
  };
}
