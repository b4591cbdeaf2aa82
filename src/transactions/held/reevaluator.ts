import { Injectable } from '@nestjs/common';
import { readSequence } from '../../orgs/tenant-sequence.js';
import { Database } from '../../platform/database/database.js';
import type { Transaction } from '../../platform/database/generated/client.js';
import { convertToBase } from '../../rules/engine/conversion.js';
import { evaluate } from '../../rules/engine/evaluate.js';
import { Facts } from '../../rules/engine/facts.js';
import { toPayment } from '../../rules/engine/payment.js';
import type { Ruleset } from '../../rules/engine/ruleset.js';
import { Rulesets } from '../../rules/rulesets.js';
import { Screener } from '../../screening/screener.js';
import { findIdentities } from '../customer-identities.js';
import type { StoredEvaluation } from '../decision/decided-transaction.js';
import { fillIndexGaps } from '../history/history-index.js';
import { WorkingHistory } from '../history/working-history.js';
import { toScreeningRequest } from '../screened-parties.js';
import { bodyOf } from '../transaction-presenter.js';

@Injectable()
export class Reevaluator {
  constructor(
    private readonly database: Database,
    private readonly rulesets: Rulesets,
    private readonly screener: Screener,
  ) {}

  /**
   * What today's controls say of a payment whose challenge was passed. It is in the stored history
   * already, so it counts once. It takes no lock, uses no cache and stores no decision.
   */
  async afterPassedChallenge(stored: Transaction): Promise<StoredEvaluation> {
    const { organizationId } = stored;
    const { sql } = this.database;
    const current = await this.rulesets.reload(organizationId);
    const ruleset: Ruleset = { ...current, policy: { ...current.policy, challenges: 'passed' } };
    const { lastSequence } = await readSequence(sql, organizationId);
    await fillIndexGaps(sql, organizationId, ruleset.indexedFields, lastSequence);

    const payment = toPayment(bodyOf(stored));
    const history = new WorkingHistory(organizationId, ruleset);
    await history.loadFor(sql, [payment]);
    const screening = await this.screener.screenOne(current, toScreeningRequest(payment));
    const [identity] = await findIdentities(sql, current.organization, [payment]);
    const lists = await this.screener.namedLists(current);
    const conversion = convertToBase(payment, ruleset.policy);
    const facts = new Facts(payment, conversion, history, ruleset.policy, {
      listHits: screening.hits,
      identity,
      lists: lists.at({ rulesetVersion: ruleset.version, time: new Date() }),
    });
    return { ...evaluate(payment, facts, ruleset), screening };
  }
}
