import { ApiProperty } from '@nestjs/swagger';
import { toUserSummary } from '../orgs/membership.responses.js';
import type { Alert, Decision, Transaction, User } from '../platform/database/generated/client.js';
import { ApiId, ApiInstant, ApiNullable, ApiOneOf } from '../platform/http/responses.js';
import { DECISIONS } from '../transactions/evaluation.responses.js';
import { AlertContext } from '../transactions/transaction.responses.js';

type AssignedAlert = Alert & { assignedTo: User | null };

export type ListedAlert = AssignedAlert & {
  transaction: Pick<Transaction, 'decision' | 'riskScore'>;
};

export class AlertResponse extends AlertContext {
  @ApiId() transactionId!: string;
  @ApiOneOf(DECISIONS) decision!: Decision;
  @ApiProperty() riskScore!: number;
  @ApiProperty() narrative!: string;
  @ApiNullable(String) caseId!: string | null;
  @ApiProperty({ description: 'The id of the most severe control or rule.' })
  primaryControl!: string;
  @ApiProperty() ruleFamily!: string;
  @ApiProperty({ type: [String] }) triggeredControls!: string[];
  @ApiProperty({ type: 'integer' }) controlCount!: number;
  @ApiInstant() createdAt!: Date;
}

export function toAlertContext({
  id,
  status,
  assignedToId,
  assignedTo,
}: AssignedAlert): AlertContext {
  return { id, status, assignedToId, assignedTo: assignedTo && toUserSummary(assignedTo) };
}

export function toAlertResponse(alert: ListedAlert): AlertResponse {
  const triggeredControls = alert.triggeredControls as string[];
  return {
    ...toAlertContext(alert),
    transactionId: alert.transactionId,
    decision: alert.transaction.decision,
    riskScore: alert.transaction.riskScore,
    narrative: alert.narrative,
    caseId: null,
    primaryControl: alert.primaryControl,
    ruleFamily: alert.ruleFamily,
    triggeredControls,
    controlCount: triggeredControls.length,
    createdAt: alert.createdAt,
  };
}
