import type { AlertStatus } from '../../platform/database/generated/enums.js';
import type { Sql } from '../../platform/database/sql.js';
import type { AlertOutcomes } from '../report.responses.js';
import { MATCHES_FILTER, parametersOf, type Scope } from '../scope.js';

export const ALERTS_IN_SCOPE = `
  FROM alerts WHERE organization_id = $1 AND occurred_at BETWEEN $2 AND $3 AND ${MATCHES_FILTER}`;

// Few combinations of controls occur, so they are counted whole and taken apart afterwards.
const GROUPS = `
  SELECT rule_family AS family, triggered_controls AS controls, status, count(*)::int
  ${ALERTS_IN_SCOPE} GROUP BY 1, 2, 3`;

interface Group {
  family: string;
  controls: string[];
  status: AlertStatus;
  count: number;
}

/** The most alerts first. */
type Ranking = [key: string, outcomes: AlertOutcomes][];

export async function readAlertOutcomes(
  sql: Sql,
  scope: Scope,
): Promise<{ all: AlertOutcomes; controls: Ranking; families: Ranking }> {
  const { rows } = await sql.query<Group>(GROUPS, parametersOf(scope));
  return {
    all: outcomesOf(rows),
    controls: rank(rows, ({ controls }) => controls),
    families: rank(rows, ({ family }) => [family]),
  };
}

function rank(groups: Group[], keysOf: (group: Group) => string[]): Ranking {
  const byKey = new Map<string, Group[]>();
  for (const group of groups) {
    for (const key of new Set(keysOf(group))) {
      if (!byKey.has(key)) byKey.set(key, []);
      byKey.get(key)?.push(group);
    }
  }
  const ranking: Ranking = [...byKey].map(([key, its]) => [key, outcomesOf(its)]);
  return ranking.sort(([aKey, a], [bKey, b]) => b.alerts - a.alerts || aKey.localeCompare(bKey));
}

/** The rate is one minus a rule's precision: an escalated alert counts as confirmed in both. */
function outcomesOf(groups: Group[]): AlertOutcomes {
  const counts = { OPEN: 0, ESCALATED: 0, RESOLVED: 0, FALSE_POSITIVE: 0 };
  for (const { status, count } of groups) counts[status] += count;
  const { OPEN: open, FALSE_POSITIVE: falsePositives } = counts;
  const confirmed = counts.RESOLVED + counts.ESCALATED;
  const judged = confirmed + falsePositives;
  const falsePositiveRate = judged === 0 ? null : falsePositives / judged;
  return { alerts: open + judged, open, confirmed, falsePositives, falsePositiveRate };
}
