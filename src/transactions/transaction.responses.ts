import { ApiProperty, IntersectionType, OmitType } from '@nestjs/swagger';
import { UserSummary } from '../orgs/membership.responses.js';
import { AlertStatus, type Decision } from '../platform/database/generated/enums.js';
import { PageResponse } from '../platform/http/paging.js';
import {
  ApiFreeForm,
  ApiId,
  ApiInstant,
  ApiNullable,
  ApiOneOf,
  SuccessResponse,
} from '../platform/http/responses.js';
import type { FactValue } from '../rules/engine/facts.js';
import { TransactionRequest } from './body/transaction.request.js';
import { DECISIONS, EvaluationResponse } from './evaluation.responses.js';
import { type Relation, RELATIONS } from './related-activity.repository.js';

export class AlertContext {
  @ApiId() id!: string;
  @ApiOneOf(Object.values(AlertStatus)) status!: AlertStatus;
  @ApiNullable(String) assignedToId!: string | null;
  @ApiNullable(UserSummary) assignedTo!: UserSummary | null;
}

/** The canonical fields as first received, with the present amount and lifecycle status. */
export class TransactionItem extends OmitType(TransactionRequest, ['id']) {
  @ApiId() id!: string;
  @ApiProperty({ description: 'The `id` that the caller sent.' }) externalId!: string;
  @ApiProperty({ type: 'integer' }) amountMinor!: number;
  @ApiNullable(Number, 'Null when there was no rate.') baseAmount!: number | null;
  @ApiProperty() baseCurrency!: string;
  @ApiProperty() customerId!: string;
  @ApiOneOf(DECISIONS, 'As first answered.') decision!: Decision;
  @ApiOneOf(DECISIONS, 'As it stands now.') finalDecision!: Decision;
  @ApiProperty() riskScore!: number;
  @ApiInstant() evaluatedAt!: Date;
  @ApiNullable(String, 'The CSV run that it came from.') importId!: string | null;
  @ApiNullable(AlertContext) alert!: AlertContext | null;
}

export class TransactionPage extends PageResponse {
  @ApiProperty({ type: [TransactionItem] }) data!: TransactionItem[];
}

export class RuleVersionReference {
  @ApiProperty() ruleId!: string;
  @ApiProperty({ type: 'integer' }) version!: number;
}

export class LifecycleEntry {
  @ApiNullable(String) lifecycleStatus!: string | null;
  @ApiNullable(Number) eventSequence!: number | null;
  @ApiProperty() amount!: number;
  @ApiInstant() timestamp!: Date;
  @ApiInstant() receivedAt!: Date;
}

export class TransactionDetail extends IntersectionType(TransactionItem, EvaluationResponse) {
  @ApiFreeForm('The figures that the decision used, by name.') facts!: Record<string, FactValue>;
  @ApiProperty({ type: 'integer' }) rulesetVersion!: number;
  @ApiProperty({ type: [RuleVersionReference], description: 'Of the rules that fired.' })
  ruleVersions!: RuleVersionReference[];
  @ApiProperty({ type: [LifecycleEntry], description: 'Every message, in order of arrival.' })
  lifecycle!: LifecycleEntry[];
}

export class TransactionResponse extends SuccessResponse {
  @ApiProperty() data!: TransactionDetail;
}

export class RelatedTransaction extends TransactionItem {
  @ApiProperty({ enum: RELATIONS, isArray: true }) relations!: Relation[];
}

export class RelatedActivityResponse extends PageResponse {
  @ApiProperty() success!: boolean;
  @ApiProperty({ type: [RelatedTransaction] }) data!: RelatedTransaction[];
}

export class StatsResponse {
  @ApiProperty({ type: 'integer' }) totalTransactions!: number;
  @ApiProperty({ description: 'The value of blocked payments, in `currency`.' })
  fraudPrevented!: number;
  @ApiProperty({ example: '2.4%' }) flagRate!: string;
  @ApiProperty() currency!: string;
  @ApiProperty({ type: 'integer' }) flaggedTransactions!: number;
  @ApiProperty({ type: 'integer' }) blockedTransactions!: number;
  @ApiProperty({
    type: 'integer',
    description: 'Blocked, but not in the value for lack of a rate.',
  })
  blockedWithoutRate!: number;
}
