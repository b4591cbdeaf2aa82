import { Injectable, type OnModuleInit } from '@nestjs/common';
import { lockTenant } from '../orgs/tenant-sequence.js';
import { Database } from '../platform/database/database.js';
import { Scheduler } from '../platform/scheduler/scheduler.js';
import { SECOND_MS } from '../platform/time/durations.js';
import { ChallengeOutcomes } from './challenge-outcomes.js';

const PER_SWEEP = 100;

/** Ends the challenges that nobody answered, so that no payment is stranded. */
@Injectable()
export class ChallengeExpiry implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly outcomes: ChallengeOutcomes,
    private readonly scheduler: Scheduler,
  ) {}

  onModuleInit(): void {
    this.scheduler.forEach(SECOND_MS, 'expire challenges', {
      find: () =>
        this.database.prisma.challenge.findMany({
          where: overdue(),
          orderBy: { expiresAt: 'asc' },
          take: PER_SWEEP,
        }),
      handle: ({ organizationId, id }) => this.expire(organizationId, id),
    });
  }

  private expire(organizationId: string, id: string): Promise<void> {
    return this.database.transaction(async (tx) => {
      await lockTenant(tx, organizationId);
      const where = { organizationId, id, ...overdue() };
      const challenge = await tx.challenge.findFirst({ where, include: { transaction: true } });
      if (!challenge) return;
      const ending = {
        status: 'INCONCLUSIVE',
        source: 'EXPIRY',
        failureClassification: 'EXPIRED',
      } as const;
      await this.outcomes.end(tx, { organizationId, agent: 'system' }, challenge, ending);
    });
  }
}

function overdue(): { endedAt: null; expiresAt: { lte: Date } } {
  return { endedAt: null, expiresAt: { lte: new Date() } };
}
