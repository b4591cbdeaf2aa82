import { ApiProperty } from '@nestjs/swagger';
import type { WebhookAttempt } from '../platform/database/generated/client.js';
import { DeliveryStatus } from '../platform/database/generated/enums.js';
import { PageResponse } from '../platform/http/paging.js';
import {
  ApiFreeForm,
  ApiId,
  ApiInstant,
  ApiNullable,
  ApiNullableInstant,
  ApiOneOf,
  SuccessResponse,
} from '../platform/http/responses.js';
import type { LoggedDelivery } from './delivery-log.js';

export class DeliveryAttempt {
  @ApiProperty({ type: 'integer' }) number!: number;
  @ApiProperty() url!: string;
  @ApiNullable(Number) httpStatus!: number | null;
  @ApiNullable(String) error!: string | null;
  @ApiProperty({ type: 'integer' }) durationMs!: number;
  @ApiInstant() attemptedAt!: Date;
}

export class Delivery {
  @ApiId('The `webhook-id` and `callback_reference`.') id!: string;
  @ApiProperty() eventType!: string;
  @ApiNullable(String) transactionId!: string | null;
  @ApiOneOf(
    Object.values(DeliveryStatus),
    'FAILED is a test event, or one that a later callback replaced.',
  )
  status!: DeliveryStatus;
  @ApiFreeForm() payload!: object;
  @ApiProperty({ type: 'integer' }) attemptCount!: number;
  @ApiProperty({ type: [DeliveryAttempt], description: 'The last 50, newest first.' })
  attempts!: DeliveryAttempt[];
  @ApiNullableInstant() nextAttemptAt!: Date | null;
  @ApiInstant() createdAt!: Date;
}

export class DeliveryResponse extends SuccessResponse {
  @ApiProperty() data!: Delivery;
}

export class DeliveryPage extends PageResponse {
  @ApiProperty({ type: [Delivery] }) data!: Delivery[];
}

export function toDelivery(delivery: LoggedDelivery): Delivery {
  const { id, eventType, subjectId, status, attemptCount, nextAttemptAt, createdAt } = delivery;
  return {
    id,
    eventType,
    transactionId: subjectId,
    status,
    attemptCount,
    nextAttemptAt,
    createdAt,
    payload: JSON.parse(delivery.body) as object,
    attempts: delivery.attempts.map(toAttempt),
  };
}

export function toAttempt(attempt: WebhookAttempt): DeliveryAttempt {
  const { number, url, httpStatus, error, durationMs, attemptedAt } = attempt;
  return { number, url, httpStatus, error, durationMs, attemptedAt };
}
