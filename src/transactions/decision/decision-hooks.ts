import { Injectable } from '@nestjs/common';
import type { Author } from '../../platform/audit/audit-entry.js';
import type { PrismaTransaction } from '../../platform/database/database.js';
import type { Organization, Transaction } from '../../platform/database/generated/client.js';
import type { Sql } from '../../platform/database/sql.js';
import type { Hit } from '../../screening/hit.js';
import type { AlertContext } from '../transaction.responses.js';
import type { DecidedTransaction } from './decided-transaction.js';

export interface NewDecisions {
  organization: Organization;
  transactions: DecidedTransaction[];
  /** The CSV run that they come from. */
  importId?: string;
}

/** Writes more in the commit that stores new decisions, under the tenant's lock. */
export interface DecisionListener {
  onDecided(sql: Sql, decisions: NewDecisions): Promise<void>;
}

export interface AlertFinder {
  /** By transaction id. */
  findFor(organizationId: string, transactionIds: string[]): Promise<Map<string, AlertContext>>;
}

/** A held payment's own way of telling the tenant what an analyst decided. */
export interface OutcomeAnnouncer {
  /** False if this payment is not one of its own. */
  announce(tx: PrismaTransaction, settled: Transaction): Promise<boolean>;
}

/** Those who work a payment's alert. The caller holds the tenant's lock. */
export interface Investigators {
  /** Adds to the alert's narrative and hits, and to its case's timeline. */
  tell(
    tx: PrismaTransaction,
    organizationId: string,
    transactionId: string,
    news: { summary: string; watchlistHits: Hit[] },
  ): Promise<void>;
  openFor(tx: PrismaTransaction, author: Author, transactionId: string): Promise<void>;
}

/** Where higher modules register, so that this one need not import them. */
@Injectable()
export class DecisionHooks {
  readonly listeners: DecisionListener[] = [];
  alertFinder?: AlertFinder;
  outcomeAnnouncer?: OutcomeAnnouncer;
  investigators?: Investigators;
}
