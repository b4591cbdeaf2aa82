import type { PrismaTransaction } from '../platform/database/database.js';
import { type Sql, sqlOf } from '../platform/database/sql.js';

export interface TenantSequence {
  /** Numbers have no gaps, so an instance knows exactly which changes it has not seen. */
  lastSequence: number;
  rulesetVersion: number;
}

const SELECT_SEQUENCE = `
  SELECT last_sequence::float8 AS "lastSequence", ruleset_version AS "rulesetVersion"
  FROM tenant_sequences WHERE organization_id = $1`;

export function readSequence(sql: Sql, organizationId: string): Promise<TenantSequence> {
  return select(sql, SELECT_SEQUENCE, organizationId);
}

/** Waits for the tenant's turn. Only later statements see what the previous holder wrote. */
export function lockSequence(sql: Sql, organizationId: string): Promise<TenantSequence> {
  return select(sql, `${SELECT_SEQUENCE} FOR UPDATE`, organizationId);
}

export async function advanceSequence(sql: Sql, organizationId: string, to: number): Promise<void> {
  const statement = 'UPDATE tenant_sequences SET last_sequence = $2 WHERE organization_id = $1';
  await sql.query(statement, [organizationId, to]);
}

/**
 * Call this first in any transaction that changes how payments are decided. It takes the lock that
 * decisions take, so every decision after the commit uses the change, on every instance.
 */
export async function bumpRulesetVersion(
  tx: PrismaTransaction,
  organizationId: string,
): Promise<number> {
  await lockTenant(tx, organizationId);
  const { rulesetVersion } = await tx.tenantSequence.update({
    where: { organizationId },
    data: { rulesetVersion: { increment: 1 } },
  });
  return rulesetVersion;
}

/** Takes the lock that decisions take. It comes before every other lock. */
export async function lockTenant(tx: PrismaTransaction, organizationId: string): Promise<void> {
  // Changes that queue behind a stalled batch must not use up every tenant's connections.
  await tx.$executeRaw`SET LOCAL lock_timeout = '3s'`;
  await lockSequence(sqlOf(tx), organizationId);
}

/** For a change to a stored payment, which every instance's history must then see. */
export async function takeSequence(tx: PrismaTransaction, organizationId: string): Promise<bigint> {
  const { lastSequence } = await tx.tenantSequence.update({
    where: { organizationId },
    data: { lastSequence: { increment: 1 } },
  });
  return lastSequence;
}

async function select(
  sql: Sql,
  statement: string,
  organizationId: string,
): Promise<TenantSequence> {
  const [row] = (await sql.query<TenantSequence>(statement, [organizationId])).rows;
  if (!row) throw new Error(`Organization ${organizationId} has no sequence row.`);
  return row;
}
