import { Injectable } from '@nestjs/common';
import { OrganizationsService } from '../../orgs/organizations.service.js';
import { Database } from '../../platform/database/database.js';
import type { AlertStatus } from '../../platform/database/generated/enums.js';
import { localDay, localTime } from '../../platform/time/instants.js';
import { type Period, readPeriod } from '../../platform/time/period.js';
import { CONTROLS } from '../../rules/controls/catalog.js';
import { RulesService } from '../../rules/rules.service.js';
import { type AlertCounts, countAlerts, outcomesOf } from '../outcomes.js';
import type { PerformanceResponse, RulePerformance } from './performance.responses.js';

const DEFAULT_DAYS = 30;

const HITS = `
  SELECT rule_id, sum(hits)::float8 AS hits FROM daily_hits
  WHERE organization_id = $1 AND day BETWEEN $2 AND $3 GROUP BY rule_id`;

const ALERTS = `
  SELECT rule_id, status, count(*)::int
  FROM alerts, jsonb_array_elements_text(triggered_controls) AS rule_id
  WHERE organization_id = $1 AND origin = 'PAYMENT' AND occurred_at BETWEEN $2 AND $3
  GROUP BY rule_id, status`;

type Subject = Pick<RulePerformance, 'ruleId' | 'kind' | 'name'>;

@Injectable()
export class PerformanceService {
  constructor(
    private readonly database: Database,
    private readonly organizations: OrganizationsService,
    private readonly rules: RulesService,
  ) {}

  async measure(
    organizationId: string,
    dates: { startDate?: string; endDate?: string },
  ): Promise<PerformanceResponse> {
    const { timezone } = await this.organizations.get(organizationId);
    const period = wholeDays(dates, timezone);
    const startDate = localDay(period.startsAt.getTime(), timezone);
    const endDate = localDay(period.endsAt.getTime(), timezone);
    const hits = await this.countHits(organizationId, startDate, endDate);
    const alerts = await this.countAlerts(organizationId, period);
    const data = (await this.subjects(organizationId)).map((subject) => ({
      ...subject,
      hits: hits.get(subject.ruleId) ?? 0,
      ...outcomesOf(alerts.get(subject.ruleId) ?? {}),
    }));
    return { success: true, startDate, endDate, data };
  }

  private async subjects(organizationId: string): Promise<Subject[]> {
    const rules = await this.rules.list(organizationId);
    return [
      ...rules.map(({ id, definition }): Subject => ({
        ruleId: id,
        kind: 'rule',
        name: definition.name,
      })),
      ...CONTROLS.map(({ id, name }): Subject => ({ ruleId: id, kind: 'control', name })),
    ];
  }

  private async countHits(
    organizationId: string,
    firstDay: string,
    lastDay: string,
  ): Promise<Map<string, number>> {
    const { rows } = await this.database.sql.query<{ rule_id: string; hits: number }>(HITS, [
      organizationId,
      firstDay,
      lastDay,
    ]);
    return new Map(rows.map((row) => [row.rule_id, row.hits]));
  }

  private async countAlerts(
    organizationId: string,
    { startsAt, endsAt }: Period,
  ): Promise<Map<string, AlertCounts>> {
    const { rows } = await this.database.sql.query<{
      rule_id: string;
      status: AlertStatus;
      count: number;
    }>(ALERTS, [organizationId, startsAt, endsAt]);
    const byRule = new Map<string, AlertCounts>();
    for (const row of rows) {
      const counts = byRule.get(row.rule_id) ?? {};
      countAlerts(counts, row.status, row.count);
      byRule.set(row.rule_id, counts);
    }
    return byRule;
  }
}

/** Hits are counted by the day, so an instant stands for its whole day. */
function wholeDays(dates: { startDate?: string; endDate?: string }, zone: string): Period {
  const end = dates.endDate ?? new Date().toISOString();
  const { startsAt, endsAt } = readPeriod(dates.startDate ?? end, end, zone);
  const daysBack = dates.startDate ? 0 : DEFAULT_DAYS - 1;
  const first = localTime(startsAt.getTime(), zone).minus({ days: daysBack });
  const last = localTime(endsAt.getTime(), zone);
  return { startsAt: first.startOf('day').toJSDate(), endsAt: last.endOf('day').toJSDate() };
}
