import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Database } from '../platform/database/database.js';
import { type Page, readPage } from '../platform/http/paging.js';
import { type AlertFinder, DecisionHooks } from '../transactions/decision/decision-hooks.js';
import type { AlertContext } from '../transactions/transaction.responses.js';
import type { AlertQuery } from './alert.requests.js';
import { type ListedAlert, toAlertContext } from './alert.responses.js';

@Injectable()
export class AlertsService implements AlertFinder, OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly hooks: DecisionHooks,
  ) {}

  onModuleInit(): void {
    this.hooks.alertFinder = this;
  }

  list(organizationId: string, query: AlertQuery): Promise<Page<ListedAlert>> {
    const { alert } = this.database.prisma;
    const where = { organizationId, ...(query.status && { status: query.status }) };
    const include = {
      assignedTo: true,
      transaction: { select: { decision: true, riskScore: true } },
    };
    return readPage(
      query,
      (range) =>
        alert.findMany({
          where,
          include,
          orderBy: [{ createdAt: 'desc' }, { sequence: 'desc' }],
          ...range,
        }),
      () => alert.count({ where }),
    );
  }

  async findFor(
    organizationId: string,
    transactionIds: string[],
  ): Promise<Map<string, AlertContext>> {
    const alerts = await this.database.prisma.alert.findMany({
      where: { organizationId, transactionId: { in: transactionIds } },
      include: { assignedTo: true },
    });
    return new Map(alerts.map((alert) => [alert.transactionId, toAlertContext(alert)]));
  }
}
