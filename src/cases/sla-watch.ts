import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import { Scheduler } from '../platform/scheduler/scheduler.js';
import { SECOND_MS } from '../platform/time/durations.js';
import { addEntry, inWords } from './timeline.js';

const PER_SWEEP = 200;

/** Notes each breach on its case's timeline, once. A closed case has no due time, so it has none. */
@Injectable()
export class SlaWatch implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly scheduler: Scheduler,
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
    });
  }
}

function overdue(): { dueAt: { lte: Date }; breachNoted: false } {
  return { dueAt: { lte: new Date() }, breachNoted: false };
}
