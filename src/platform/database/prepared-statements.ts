import type pg from 'pg';
import { SECOND_MS } from '../time/durations.js';

const MAX_PLAN_AGE_MS = SECOND_MS;
/** Statements are constants of the code. This is a bound in case one is not. */
const MAX_STATEMENTS = 200;

/** Parsing and planning each statement anew took a quarter of the database's time for a decision. */
export class PreparedStatements {
  private readonly names = new Map<string, string>();
  private readonly plannedAtMs = new WeakMap<pg.PoolClient, number>();

  nameOf(text: string): string | undefined {
    if (!this.names.has(text) && this.names.size < MAX_STATEMENTS) {
      this.names.set(text, `statement_${this.names.size}`);
    }
    return this.names.get(text);
  }

  /**
   * Whether the connection should discard its plans now. Postgres keeps a plan that it made for an
   * empty table until that table is next analysed, however large it has grown.
   */
  takeTurnToReplan(client: pg.PoolClient): boolean {
    const nowMs = performance.now();
    if (nowMs - (this.plannedAtMs.get(client) ?? -Infinity) < MAX_PLAN_AGE_MS) return false;
    this.plannedAtMs.set(client, nowMs);
    return true;
  }
}
