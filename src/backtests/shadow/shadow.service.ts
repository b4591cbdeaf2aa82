import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import type { AlertStatus, Decision } from '../../platform/database/generated/enums.js';
import { toMajorUnits } from '../../platform/money/money.js';
import type { Hit } from '../../rules/engine/evaluate.js';
import { RulesService } from '../../rules/rules.service.js';
import { addEffect, type Example, MAX_EXAMPLES, noImpact } from '../impact.js';
import { toImpactResponse } from '../impact.responses.js';
import type { ShadowResults } from './shadow.responses.js';

const HITS = 'shadow_hits WHERE organization_id = $1 AND rule_id = $2 AND version = $3';
const WITH_ALERT = `LEFT JOIN alerts alert ON alert.organization_id = $1
  AND alert.transaction_id = hit.transaction_id AND alert.origin = 'PAYMENT'`;

const GROUPS = `
  SELECT day::text, decision, flagged, would_decide, would_flag, alert.status, count(*)::int
  FROM (SELECT * FROM ${HITS}) AS hit ${WITH_ALERT}
  GROUP BY 1, 2, 3, 4, 5, 6`;

const EXAMPLES = `
  SELECT hit.transaction_id, hit.decision, would_decide, alert.status, external_id,
         payment.occurred_at, amount_minor, currency, evaluation -> 'shadowHits' AS hits
  FROM (
    SELECT * FROM ${HITS} ORDER BY decision = would_decide, sequence DESC LIMIT ${MAX_EXAMPLES}
  ) AS hit
  JOIN transactions payment ON payment.organization_id = $1 AND payment.sequence = hit.sequence
  ${WITH_ALERT}
  ORDER BY hit.sequence DESC`;

interface HitRow {
  decision: Decision;
  would_decide: Decision;
  status: AlertStatus | null;
}

interface GroupRow extends HitRow {
  day: string;
  flagged: boolean;
  would_flag: boolean;
  count: number;
}

interface ExampleRow extends HitRow {
  transaction_id: string;
  external_id: string;
  occurred_at: Date;
  amount_minor: string;
  currency: string;
  hits: Hit[];
}

@Injectable()
export class ShadowService {
  constructor(
    private readonly database: Database,
    private readonly rules: RulesService,
  ) {}

  /** All that one version matched while the rule was in shadow. */
  async results(organizationId: string, ruleId: string, asked?: number): Promise<ShadowResults> {
    const { sql } = this.database;
    const version = await this.rules.versionOrCurrent(organizationId, ruleId, asked);
    const key = [organizationId, ruleId, version];

    const impact = noImpact();
    for (const group of (await sql.query<GroupRow>(GROUPS, key)).rows) {
      const before = { decision: group.decision, flagged: group.flagged };
      const after = { decision: group.would_decide, flagged: group.would_flag };
      const effect = { day: group.day, matched: true, before, after, alertStatus: group.status };
      addEffect(impact, effect, group.count);
    }
    const { rows } = await sql.query<ExampleRow>(EXAMPLES, key);
    impact.examples = rows.map((row) => toExample(row, ruleId));
    return { ruleId, version, ...toImpactResponse(impact) };
  }
}

function toExample(row: ExampleRow, ruleId: string): Example {
  return {
    transactionId: row.transaction_id,
    externalId: row.external_id,
    timestamp: row.occurred_at.toISOString(),
    amount: toMajorUnits(BigInt(row.amount_minor), row.currency),
    currency: row.currency,
    explanation: row.hits.find((hit) => hit.ruleId === ruleId)?.explanation ?? null,
    from: row.decision,
    to: row.would_decide,
    alertStatus: row.status,
  };
}
