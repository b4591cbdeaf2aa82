import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Log } from '../platform/logging/log.js';
import { type DeliveredEvent, Outbox, type Subscriber } from '../platform/outbox/outbox.js';
import { ALERT_CREATED } from '../platform/outbox/work-events.js';

/** Writes a log line for each committed alert, for operators who page from their logs. */
@Injectable()
export class AlertLog implements Subscriber, OnModuleInit {
  readonly name = 'alert-log';
  readonly eventTypes = [ALERT_CREATED];
  readonly eventsPerJob = 500;

  constructor(
    private readonly outbox: Outbox,
    private readonly log: Log,
  ) {}

  onModuleInit(): void {
    this.outbox.subscribe(this);
  }

  handle({ organizationId, payload }: DeliveredEvent): void {
    this.log.info('Alert opened', { organizationId, ...payload });
  }
}
