import { ApiExtraModels, ApiProperty, refs } from '@nestjs/swagger';
import { AlertResponse } from '../alerts/alert.responses.js';
import { UserSummary } from '../orgs/membership.responses.js';
import { PRIORITIES } from '../orgs/sla.js';
import { CaseStatus, type Priority } from '../platform/database/generated/enums.js';
import { PageResponse } from '../platform/http/paging.js';
import {
  ApiId,
  ApiInstant,
  ApiNullable,
  ApiNullableInstant,
  ApiOneOf,
  SuccessResponse,
} from '../platform/http/responses.js';
import {
  RelatedTransaction,
  TransactionDetail,
  type TransactionItem,
} from '../transactions/transaction.responses.js';
import { Attachment } from './evidence/evidence.responses.js';
import { Note } from './notes/note.responses.js';

const COUNT = { type: 'integer' } as const;

export class CaseSummary {
  @ApiId() id!: string;
  @ApiProperty({ example: 'CASE-000042' }) caseReference!: string;
  @ApiProperty() title!: string;
  @ApiProperty() description!: string;
  @ApiProperty() primaryCustomer!: string;
  @ApiProperty() customerId!: string;
  @ApiProperty({ description: "The highest of its alerts'." }) riskScore!: number;
  @ApiProperty(COUNT) linkedAlerts!: number;
  @ApiProperty({ ...COUNT, description: 'Payments that wait for an analyst.' })
  heldPayments!: number;
  @ApiProperty({ description: 'In `currency`, of the payments that had a rate.' })
  totalFlaggedValue!: number;
  @ApiProperty() currency!: string;
  @ApiProperty(COUNT) paymentsWithoutRate!: number;
  @ApiProperty(COUNT) controlCount!: number;
  @ApiProperty() primaryControl!: string;
  @ApiProperty({ type: [String] }) triggeredControls!: string[];
  @ApiOneOf(Object.values(CaseStatus)) status!: CaseStatus;
  @ApiOneOf(PRIORITIES) priority!: Priority;
  @ApiNullable(UserSummary) assignee!: UserSummary | null;
  @ApiNullableInstant('When it should leave its status. Null once closed.') dueAt!: Date | null;
  @ApiProperty() slaBreached!: boolean;
  @ApiNullable(String) outcomeReason!: string | null;
  @ApiNullable(String) outcomeContext!: string | null;
  @ApiInstant() createdAt!: Date;
  @ApiInstant() updatedAt!: Date;
}

export class SingleCaseResponse extends SuccessResponse {
  @ApiProperty() data!: CaseSummary;
}

export class CasePage extends PageResponse {
  @ApiProperty({ type: [CaseSummary] }) data!: CaseSummary[];
}

export class TimelineEvent {
  @ApiProperty({ example: 'status_changed' }) type!: string;
  @ApiProperty() summary!: string;
  @ApiNullable(UserSummary, 'Null when the system did it.') actor!: UserSummary | null;
  @ApiInstant() createdAt!: Date;
}

export class Counterparty {
  @ApiProperty() name!: string;
  @ApiProperty() account!: string;
  @ApiProperty(COUNT) payments!: number;
  @ApiProperty({ description: 'By the customer, in the base currency, whatever the decision.' })
  sent!: number;
  @ApiProperty() received!: number;
}

export class Unread {
  @ApiProperty(COUNT) notes!: number;
  @ApiProperty(COUNT) mentions!: number;
  @ApiProperty(COUNT) evidence!: number;
}

/** All that is on record about a case. */
@ApiExtraModels(RelatedTransaction)
export class CaseFile extends CaseSummary {
  @ApiProperty({ description: 'The one with the highest score.' }) alert!: AlertResponse;
  @ApiProperty({ description: "That alert's." }) transaction!: TransactionDetail;
  @ApiProperty({
    type: [AlertResponse],
    description: 'Newest first.',
  })
  alerts!: AlertResponse[];
  @ApiProperty({
    type: 'array',
    items: { oneOf: refs(TransactionDetail, RelatedTransaction) },
    description: "That payment, and the related ones on the customer's account.",
  })
  activity!: TransactionItem[];
  @ApiProperty({ type: [Counterparty], description: 'In that activity.' })
  counterparties!: Counterparty[];
  @ApiProperty({ type: [Note] }) notes!: Note[];
  @ApiProperty({ type: [Attachment] }) attachments!: Attachment[];
  @ApiProperty({
    type: [TimelineEvent],
    description: 'Oldest first: the last 500, or all in an export.',
  })
  events!: TimelineEvent[];
}

export class CaseDetail extends CaseFile {
  @ApiProperty({
    enum: Object.values(CaseStatus),
    isArray: true,
    description: "For the caller's role.",
  })
  allowedStatuses!: CaseStatus[];
  @ApiProperty() unread!: Unread;
}

export class CaseDetailResponse extends SuccessResponse {
  @ApiProperty() data!: CaseDetail;
}
