import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import { Metrics } from '../../platform/metrics/metrics.js';
import { SECOND_MS } from '../../platform/time/durations.js';

@Injectable()
export class ListAgeGauge implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly metrics: Metrics,
  ) {}

  onModuleInit(): void {
    this.metrics.addGauge({
      name: 'maigadi_list_age_seconds',
      help: 'How long ago a sanctions or PEP list was last known to be current.',
      label: 'list',
      read: async () => {
        const lists = await this.database.prisma.screeningList.findMany();
        return lists.map(({ key, freshAt }) => [key, (Date.now() - freshAt.getTime()) / SECOND_MS]);
      },
    });
  }
}
