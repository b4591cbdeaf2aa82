import { Injectable, type OnModuleInit } from '@nestjs/common';
import { AlertsService } from '../alerts/alerts.service.js';
import { Database } from '../platform/database/database.js';
import { Outbox } from '../platform/outbox/outbox.js';
import { CASE_SLA_BREACHED, workEvent } from '../platform/outbox/work-events.js';
import { Scheduler } from '../platform/scheduler/scheduler.js';
import { inWords } from '../platform/text/in-words.js';
import { SECOND_MS } from '../platform/time/durations.js';
import { newsOf } from './case-news.js';
import { addEntry } from './timeline.js';

const PER_SWEEP = 200;

/** Notes each breach on its case's timeline, once. A closed case has no due time, so it has none. */
@Injectable()
export class SlaWatch implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly alerts: AlertsService,
    private readonly scheduler: Scheduler,
    private readonly outbox: Outbox,
  ) {}

  onModuleInit(): void {
    this.scheduler.forEach(5 * SECOND_MS, 'note SLA breaches', {
      find: () => this.database.prisma.case.findMany({ where: overdue(), take: PER_SWEEP }),
      handle: ({ organizationId, id }) => this.noteBreach(organizationId, id),
    });
  }

  private noteBreach(organizationId: string, id: string): Promise<void> {
    return this.database.transaction(async (tx) => {
      const where = { organizationId, id, ...overdue() };
      const [breached] = await tx.case.updateManyAndReturn({ where, data: { breachNoted: true } });
      if (!breached) return;
      const summary = `The case was still ${inWords(breached.status)} at its SLA time.`;
      await addEntry(tx, { organizationId }, { caseId: id, type: 'sla_breached', summary });
      // An import may open thousands of cases, which fall due together.
      if (await this.alerts.areAllImported(tx, organizationId, id)) return;
      const news = await newsOf(tx, breached, null);
      await this.outbox.publish(tx, organizationId, workEvent(CASE_SLA_BREACHED, news));
    });
  }
}

function overdue(): { dueAt: { lte: Date }; breachNoted: false } {
  return { dueAt: { lte: new Date() }, breachNoted: false };
}
