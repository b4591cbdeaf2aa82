import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Outbox } from '../outbox/outbox.js';
import { OutboxRepository } from '../outbox/outbox.repository.js';
import { Queues } from '../queues/queues.js';
import { Metrics } from './metrics.js';

/** How far behind the background work is. */
@Injectable()
export class WorkGauges implements OnModuleInit {
  constructor(
    private readonly metrics: Metrics,
    private readonly queues: Queues,
    private readonly outbox: Outbox,
    private readonly events: OutboxRepository,
  ) {}

  onModuleInit(): void {
    this.metrics.addGauge({
      name: 'maigadi_queue_depth',
      help: 'Jobs that are waiting or running.',
      label: 'queue',
      read: async () => (await this.queues.depths()).map(({ queue, jobs }) => [queue, jobs]),
    });
    this.metrics.addGauge({
      name: 'maigadi_outbox_events',
      help: 'Events that a subscriber has yet to handle.',
      label: 'subscriber',
      read: () => this.readBacklogs('events'),
    });
    this.metrics.addGauge({
      name: 'maigadi_outbox_lag_seconds',
      help: 'The age of the oldest event that a subscriber has yet to handle.',
      label: 'subscriber',
      read: () => this.readBacklogs('lagSeconds'),
    });
  }

  private async readBacklogs(figure: 'events' | 'lagSeconds'): Promise<[string, number][]> {
    const backlogs = await this.events.backlogs(this.outbox.subscribers.map(({ name }) => name));
    return backlogs.map((backlog) => [backlog.subscriber, backlog[figure]]);
  }
}
