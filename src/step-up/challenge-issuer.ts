import { Injectable, type OnModuleInit } from '@nestjs/common';
import type { Organization } from '../platform/database/generated/client.js';
import { BulkInsert, type Sql } from '../platform/database/sql.js';
import type { IssuedChallenge } from '../transactions/decision/decided-transaction.js';
import {
  DecisionHooks,
  type DecisionListener,
  type NewDecisions,
} from '../transactions/decision/decision-hooks.js';

const insertChallenges = new BulkInsert<
  IssuedChallenge & { transactionId: string; policy: Organization }
>('challenges', [
  ['id', 'uuid', ({ id }) => id],
  ['transaction_id', 'uuid', ({ transactionId }) => transactionId],
  ['expires_at', 'timestamptz', ({ expiresAt }) => expiresAt],
  ['analyst_approval_required', 'boolean', ({ policy }) => policy.analystApprovalRequired],
  ['fail_closed_decision', 'decision', ({ policy }) => policy.failClosedDecision],
]);

/** Stores each challenge in the commit that decides on it. */
@Injectable()
export class ChallengeIssuer implements DecisionListener, OnModuleInit {
  constructor(private readonly hooks: DecisionHooks) {}

  onModuleInit(): void {
    this.hooks.listeners.push(this);
  }

  onDecided(sql: Sql, { organization, transactions }: NewDecisions): Promise<void> {
    const challenges = transactions.flatMap(({ id, evaluation: { challenge } }) =>
      challenge ? [{ ...challenge, transactionId: id, policy: organization }] : [],
    );
    return insertChallenges.run(sql, organization.id, challenges);
  }
}
