import { Injectable, type OnModuleInit } from '@nestjs/common';
import { BulkInsert, type Sql } from '../platform/database/sql.js';
import { calendarOf } from '../platform/time/period.js';
import { policyOf } from '../rules/rulesets.js';
import type { DecidedTransaction } from '../transactions/decision/decided-transaction.js';
import {
  DecisionHooks,
  type DecisionListener,
  type NewDecisions,
} from '../transactions/decision/decision-hooks.js';
import { type Verdict, verdictOf } from '../rules/engine/scoring.js';

interface DailyHits {
  day: string;
  ruleId: string;
  hits: number;
}

interface ShadowHit {
  ruleId: string;
  version: number;
  day: string;
  transaction: DecidedTransaction;
  would: Verdict;
}

const addDailyHits = new BulkInsert<DailyHits>(
  'daily_hits',
  [
    ['day', 'date', ({ day }) => day],
    ['rule_id', 'text', ({ ruleId }) => ruleId],
    ['hits', 'int', ({ hits }) => hits],
  ],
  'ON CONFLICT (organization_id, day, rule_id) DO UPDATE SET hits = daily_hits.hits + excluded.hits',
);

const insertShadowHits = new BulkInsert<ShadowHit>('shadow_hits', [
  ['rule_id', 'uuid', ({ ruleId }) => ruleId],
  ['version', 'int', ({ version }) => version],
  ['sequence', 'bigint', ({ transaction }) => transaction.sequence],
  ['transaction_id', 'uuid', ({ transaction }) => transaction.id],
  ['day', 'date', ({ day }) => day],
  ['decision', 'decision', ({ transaction }) => transaction.evaluation.decision],
  ['flagged', 'boolean', ({ transaction }) => transaction.evaluation.flagged],
  ['would_decide', 'decision', ({ would }) => would.decision],
  ['would_flag', 'boolean', ({ would }) => would.flagged],
]);

/** Notes what fired in the commit that stores the decisions: a row a rule and day, not a row a hit. */
@Injectable()
export class HitRecorder implements DecisionListener, OnModuleInit {
  constructor(private readonly hooks: DecisionHooks) {}

  onModuleInit(): void {
    this.hooks.listeners.push(this);
  }

  async onDecided(sql: Sql, decisions: NewDecisions): Promise<void> {
    const { id } = decisions.organization;
    await Promise.all([
      addDailyHits.run(sql, id, countHits(decisions)),
      insertShadowHits.run(sql, id, shadowHitsOf(decisions)),
    ]);
  }
}

function countHits({ organization, transactions }: NewDecisions): DailyHits[] {
  const dayOf = calendarOf(organization.timezone);
  const counts = new Map<string, DailyHits>();
  for (const { payment, evaluation } of transactions) {
    for (const { ruleId } of evaluation.hits) {
      const day = dayOf(payment.timeMs);
      const key = `${day} ${ruleId}`;
      counts.set(key, { day, ruleId, hits: (counts.get(key)?.hits ?? 0) + 1 });
    }
  }
  return [...counts.values()];
}

/** Each is judged as if it alone had been active, beside what really was. */
function shadowHitsOf({ organization, transactions }: NewDecisions): ShadowHit[] {
  const matched = transactions.filter(({ evaluation }) => evaluation.shadowHits);
  if (matched.length === 0) return [];
  const policy = policyOf(organization);
  const dayOf = calendarOf(policy.timezone);
  return matched.flatMap((transaction) => {
    const { hits, shadowHits = [] } = transaction.evaluation;
    return shadowHits.map((hit) => ({
      ruleId: hit.ruleId,
      version: hit.version,
      day: dayOf(transaction.payment.timeMs),
      transaction,
      would: verdictOf([...hits, hit], policy),
    }));
  });
}
