import { Injectable, type OnModuleInit } from '@nestjs/common';
import { OrganizationsService } from '../orgs/organizations.service.js';
import { slaOf } from '../orgs/sla.js';
import { Database, type PrismaTransaction } from '../platform/database/database.js';
import type { AlertStatus, Prisma } from '../platform/database/generated/client.js';
import { ApiError } from '../platform/http/api-error.js';
import type { Feed } from '../platform/http/live-streams.js';
import { type Page, readPage } from '../platform/http/paging.js';
import { type AlertFinder, DecisionHooks } from '../transactions/decision/decision-hooks.js';
import type { AlertContext } from '../transactions/transaction.responses.js';
import { toFilter } from './alert-filter.js';
import type { AlertQuery } from './alert.requests.js';
import {
  type AlertResponse,
  type FullAlert,
  toAlertContext,
  toAlertResponse,
} from './alert.responses.js';

const include = { assignedTo: true, transaction: true } as const;
const NEWEST_FIRST: Prisma.AlertOrderByWithRelationInput[] = [
  { createdAt: 'desc' },
  { sequence: 'desc' },
];
const EVENTS_PER_POLL = 200;

export type AlertChange = Prisma.AlertUncheckedUpdateManyInput;

@Injectable()
export class AlertsService implements AlertFinder, OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly organizations: OrganizationsService,
    private readonly hooks: DecisionHooks,
  ) {}

  onModuleInit(): void {
    this.hooks.alertFinder = this;
  }

  async list(organizationId: string, query: AlertQuery): Promise<Page<AlertResponse>> {
    const { alert } = this.database.prisma;
    const sla = slaOf(await this.organizations.get(organizationId));
    const where = { organizationId, ...toFilter(query, sla) };
    const page = await readPage(
      query,
      (range) => alert.findMany({ where, include, orderBy: NEWEST_FIRST, ...range }),
      () => alert.count({ where }),
    );
    return { ...page, data: page.data.map((one) => toAlertResponse(one, sla)) };
  }

  async read(organizationId: string, id: string): Promise<AlertResponse> {
    const found = await this.get(this.database.prisma, organizationId, { id });
    return toAlertResponse(found, slaOf(await this.organizations.get(organizationId)));
  }

  async get(
    db: PrismaTransaction,
    organizationId: string,
    key: { id: string } | { transactionId: string; origin: 'PAYMENT' },
  ): Promise<FullAlert> {
    const found = await db.alert.findFirst({ where: { organizationId, ...key }, include });
    if (!found) throw ApiError.notFound('alert');
    return found;
  }

  /** Oldest first. */
  findMany(
    db: PrismaTransaction,
    organizationId: string,
    where: Prisma.AlertWhereInput,
  ): Promise<FullAlert[]> {
    return db.alert.findMany({
      where: { organizationId, ...where },
      include,
      orderBy: { sequence: 'asc' },
    });
  }

  /** Each status that an alert of the case has, once. */
  async statusesIn(
    db: PrismaTransaction,
    organizationId: string,
    caseId: string,
  ): Promise<AlertStatus[]> {
    const groups = await db.alert.groupBy({ by: ['status'], where: { organizationId, caseId } });
    return groups.map(({ status }) => status);
  }

  /** Whether every alert of the case is about an imported payment. */
  async areAllImported(
    db: PrismaTransaction,
    organizationId: string,
    caseId: string,
  ): Promise<boolean> {
    const live = await db.alert.findFirst({
      where: {
        organizationId,
        caseId,
        OR: [{ origin: { not: 'PAYMENT' } }, { transaction: { importId: null } }],
      },
      select: { id: true },
    });
    return live === null;
  }

  /** The caller holds the tenant's lock, which keeps the live stream in order. */
  async change(
    tx: PrismaTransaction,
    organizationId: string,
    where: Prisma.AlertWhereInput,
    data: AlertChange,
  ): Promise<void> {
    await tx.alert.updateMany({
      where: { organizationId, ...where },
      data: { ...data, updatedAt: new Date() },
    });
  }

  async present(organizationId: string, alerts: FullAlert[]): Promise<AlertResponse[]> {
    if (alerts.length === 0) return [];
    const sla = slaOf(await this.organizations.get(organizationId));
    return alerts.map((alert) => toAlertResponse(alert, sla));
  }

  /** New and changed alerts, from now on, or from the event that a client saw last. */
  async feed(organizationId: string, lastEventId: bigint | undefined): Promise<Feed> {
    const { alert } = this.database.prisma;
    const latest = await alert.aggregate({ where: { organizationId }, _max: { revision: true } });
    let seen = lastEventId ?? latest._max.revision ?? 0n;
    return async () => {
      const where = { organizationId, revision: { gt: seen } };
      const rows = await alert.findMany({
        where,
        include,
        orderBy: { revision: 'asc' },
        take: EVENTS_PER_POLL,
      });
      const responses = await this.present(organizationId, rows);
      seen = rows.at(-1)?.revision ?? seen;
      return rows.map(({ revision, updatedAt }, index) => ({
        id: String(revision),
        data: { type: updatedAt ? 'alert.updated' : 'alert.created', ...responses[index] },
      }));
    };
  }

  async findFor(
    organizationId: string,
    transactionIds: string[],
  ): Promise<Map<string, AlertContext>> {
    const alerts = await this.database.prisma.alert.findMany({
      where: { organizationId, origin: 'PAYMENT', transactionId: { in: transactionIds } },
      include: { assignedTo: true },
    });
    return new Map(alerts.map((alert) => [alert.transactionId, toAlertContext(alert)]));
  }
}
