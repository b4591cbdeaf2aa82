import { Injectable } from '@nestjs/common';
import { OrganizationsService } from '../orgs/organizations.service.js';
import { Database } from '../platform/database/database.js';
import { readCalendar } from './calendar.js';
import type { Report, WorkFigures } from './report.js';
import type { ReportQuery } from './report.requests.js';
import type { Scope } from './scope.js';
import { paymentFigures } from './totals/payment-figures.js';
import { readTotals } from './totals/read-totals.js';
import { readAlertOutcomes } from './work/alert-outcomes.js';
import { readBacklog } from './work/backlog.js';
import { readControlNames } from './work/control-names.js';
import { countBreaches } from './work/sla-breaches.js';
import { readTimeToClose } from './work/time-to-close.js';

@Injectable()
export class ReportsService {
  constructor(
    private readonly database: Database,
    private readonly organizations: OrganizationsService,
  ) {}

  async overview(organizationId: string, query: ReportQuery): Promise<Report> {
    const { direction, channel, ruleFamily } = query;
    const organization = await this.organizations.get(organizationId);
    const calendar = readCalendar(query, organization.timezone, Date.now());
    const scope = { organization, calendar, filter: { direction, channel, ruleFamily } };
    // Two connections and no more, since decisions draw on the same pool.
    const [totals, work] = await Promise.all([
      readTotals(this.database.sql, scope),
      this.readWork(scope),
    ]);
    const payments = paymentFigures(totals, calendar.days, organization.baseCurrency);
    return { scope, payments, work };
  }

  private async readWork(scope: Scope): Promise<WorkFigures> {
    const { sql, prisma } = this.database;
    const { all, controls, families } = await readAlertOutcomes(sql, scope);
    const ids = controls.map(([id]) => id);
    const nameOf = await readControlNames(prisma, scope.organization.id, ids);
    return {
      alerts: all,
      controls: controls.map(([control, its]) => ({ control, name: nameOf(control), ...its })),
      families: families.map(([ruleFamily, its]) => ({ ruleFamily, ...its })),
      timeToClose: await readTimeToClose(sql, scope),
      slaBreaches: await countBreaches(prisma, scope),
      backlog: await readBacklog(prisma, scope),
    };
  }
}
