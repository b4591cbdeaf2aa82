import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Database, type PrismaTransaction } from '../platform/database/database.js';
import type { Case } from '../platform/database/generated/client.js';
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
      if (!(await isLive(tx, breached))) return;
      const news = await newsOf(tx, breached, null);
      await this.outbox.publish(tx, organizationId, workEvent(CASE_SLA_BREACHED, news));
    });
  }
}

/** A case of imported history alone is not: an import may open thousands, which fall due together. */
async function isLive(tx: PrismaTransaction, { organizationId, id }: Case): Promise<boolean> {
  const liveAlert = await tx.alert.findFirst({
    where: {
      organizationId,
      caseId: id,
      OR: [{ origin: { not: 'PAYMENT' } }, { transaction: { importId: null } }],
    },
    select: { id: true },
  });
  return liveAlert !== null;
}

function overdue(): { dueAt: { lte: Date }; breachNoted: false } {
  return { dueAt: { lte: new Date() }, breachNoted: false };
}
