import { Injectable } from '@nestjs/common';
import type { Sql } from '../../platform/database/sql.js';
import type { Policy } from '../../rules/engine/policy.js';
import type { AlertContext } from '../transaction.responses.js';
import type { DecidedTransaction } from './decided-transaction.js';

export interface NewDecisions {
  organizationId: string;
  policy: Policy;
  transactions: DecidedTransaction[];
}

/** Writes more in the commit that stores new decisions, under the tenant's lock. */
export interface DecisionListener {
  onDecided(sql: Sql, decisions: NewDecisions): Promise<void>;
}

export interface AlertFinder {
  /** By transaction id. */
  findFor(organizationId: string, transactionIds: string[]): Promise<Map<string, AlertContext>>;
}

/** Where higher modules register, so that this one need not import them. */
@Injectable()
export class DecisionHooks {
  readonly listeners: DecisionListener[] = [];
  alertFinder?: AlertFinder;
}
