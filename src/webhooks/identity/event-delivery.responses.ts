import { ApiProperty } from '@nestjs/swagger';
import { Environment } from '../../platform/database/generated/enums.js';
import { PageResponse } from '../../platform/http/paging.js';
import {
  ApiFreeForm,
  ApiInstant,
  ApiNullable,
  ApiNullableInstant,
  ApiOneOf,
  SuccessResponse,
} from '../../platform/http/responses.js';
import { DeliveryAttempt, toAttempt } from '../delivery.responses.js';
import type { EventDelivery } from './event-deliveries.service.js';
import { EVENT_DELIVERY_STATUSES, type EventDeliveryStatus } from './event-delivery.requests.js';
import { toDeliveryId } from './ids.js';

export class EventDeliveryView {
  @ApiProperty() id!: string;
  @ApiProperty({ description: 'The `webhook-id`, and the `id` in the body.' }) eventId!: string;
  @ApiProperty() endpointId!: string;
  @ApiProperty() destination!: string;
  @ApiOneOf(EVENT_DELIVERY_STATUSES, '`failed` is a test event, or one whose endpoint is deleted.')
  status!: EventDeliveryStatus;
  @ApiProperty({ type: 'integer' }) attemptCount!: number;
  @ApiNullable(Number) lastHttpStatus!: number | null;
  @ApiNullable(String) lastError!: string | null;
  @ApiNullableInstant() nextAttemptAt!: Date | null;
  @ApiNullableInstant() lastAttemptAt!: Date | null;
}

export class EventDeliveryResponse {
  @ApiProperty() data!: EventDeliveryView;
}

export class EventDeliveryPage extends PageResponse {
  @ApiProperty({ type: [EventDeliveryView] }) data!: EventDeliveryView[];
}

export class ConsoleEventDelivery extends EventDeliveryView {
  @ApiOneOf(Object.values(Environment)) environment!: Environment;
  @ApiProperty() eventType!: string;
  @ApiFreeForm() payload!: object;
  @ApiProperty({ type: [DeliveryAttempt], description: 'The last 50, newest first.' })
  attempts!: DeliveryAttempt[];
  @ApiInstant() createdAt!: Date;
}

export class ConsoleEventDeliveryResponse extends SuccessResponse {
  @ApiProperty() data!: ConsoleEventDelivery;
}

export class ConsoleEventDeliveryPage extends PageResponse {
  @ApiProperty({ type: [ConsoleEventDelivery] }) data!: ConsoleEventDelivery[];
}

export function toEventDeliveryView(delivery: EventDelivery): EventDeliveryView {
  const [lastAttempt] = delivery.attempts;
  return {
    id: toDeliveryId(delivery.id),
    eventId: delivery.eventId,
    endpointId: delivery.endpoint.id,
    destination: delivery.endpoint.url,
    status: delivery.status.toLowerCase() as EventDeliveryStatus,
    attemptCount: delivery.attemptCount,
    lastHttpStatus: lastAttempt?.httpStatus ?? null,
    lastError: lastAttempt?.error ?? null,
    nextAttemptAt: delivery.nextAttemptAt,
    lastAttemptAt: lastAttempt?.attemptedAt ?? null,
  };
}

export function toConsoleEventDelivery(delivery: EventDelivery): ConsoleEventDelivery {
  return {
    ...toEventDeliveryView(delivery),
    environment: delivery.endpoint.environment,
    eventType: delivery.eventType,
    payload: JSON.parse(delivery.body) as object,
    attempts: delivery.attempts.map(toAttempt),
    createdAt: delivery.createdAt,
  };
}
