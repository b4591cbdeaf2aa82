import type { Sql } from '../../platform/database/sql.js';
import { calendarOf, type Period } from '../../platform/time/period.js';
import { remember } from '../../rules/engine/assess.js';
import { type Hit, weigh } from '../../rules/engine/evaluate.js';
import { Facts } from '../../rules/engine/facts.js';
import { keysOf } from '../../rules/engine/history/subjects.js';
import type { PastPayment } from '../../rules/engine/history/past-payment.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import type { NamedLists } from '../../screening/own/named-lists.js';
import type { Span } from '../../transactions/history/history.repository.js';
import { pastPaymentAt } from './life.js';
import { ReplayHistory } from './replay-history.js';
import { readEvents, readSpansAt, type Recorded, type ReplayEvent } from './replay.repository.js';
import type { Trial } from './results.js';

export interface ReplayPlan extends Period {
  organizationId: string;
  /** With the one check under test. */
  ruleset: Ruleset;
  lists: NamedLists;
}

/**
 * Goes through a tenant's past in order of acceptance. Its history holds what was known at the
 * point that it has reached, and follows the decisions that were made, not those that would be.
 */
export class Replay {
  private readonly history: ReplayHistory;

  constructor(
    private readonly sql: Sql,
    private readonly plan: ReplayPlan,
    /** The last sequence number that it has passed. It can start anywhere. */
    public position: number,
    maxHeldPayments: number,
  ) {
    this.history = new ReplayHistory(plan.ruleset.needs, maxHeldPayments);
  }

  /** Gives a trial for each payment of the period on the way. Take them all before going on. */
  async *advance(through: number): AsyncGenerator<Trial> {
    const { organizationId, ruleset } = this.plan;
    const events = await readEvents(this.sql, organizationId, [this.position, through], this.plan);
    const payments = events.filter(({ recorded }) => recorded).map(({ life }) => life.payment);
    this.history.forgetIfFull();
    await this.history.loadFor(payments, (spans) => this.read(spans));

    const dayOf = calendarOf(ruleset.policy.timezone);
    for (const event of events) {
      const { life, recorded } = event;
      const hit = this.apply(event);
      if (recorded) yield { life, recorded, hit, day: dayOf(life.payment.timeMs) };
    }
    this.position = through;
  }

  private apply(event: ReplayEvent): Hit | undefined {
    const { life, sequence, recorded } = event;
    const { indexedFields, policy } = this.plan.ruleset;
    const keys = keysOf(life.payment, indexedFields);
    const known = pastPaymentAt(life, sequence, policy.baseCurrency);
    // As when it was decided, it counts in its own windows but is not yet part of the trusted past.
    if (recorded) remember(this.history, keys, { ...known, trusted: false });
    const hit = recorded && this.test(event, recorded, known);
    remember(this.history, keys, known);
    return hit;
  }

  private test(
    { life: { payment } }: ReplayEvent,
    { evaluation, evaluatedAt }: Recorded,
    { baseAmountMinor }: PastPayment,
  ): Hit | undefined {
    const { checks, policy } = this.plan.ruleset;
    const conversion = baseAmountMinor === undefined ? undefined : { baseAmountMinor };
    const facts = new Facts(payment, conversion, this.history, policy, {
      listHits: evaluation.screening?.hits ?? [],
      identity: evaluation.identity,
      lists: this.plan.lists.at({ rulesetVersion: evaluation.rulesetVersion, time: evaluatedAt }),
    });
    return weigh(checks, payment, facts).hits[0];
  }

  private async read(spans: Span[]): Promise<PastPayment[][]> {
    const { organizationId, ruleset } = this.plan;
    const found = await readSpansAt(this.sql, organizationId, this.position, spans);
    return found.map((entries) =>
      entries.map(({ life, value }) => {
        const known = pastPaymentAt(life, this.position, ruleset.policy.baseCurrency);
        return value === null ? known : { ...known, value };
      }),
    );
  }
}
