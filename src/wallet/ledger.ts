import type { PrismaTransaction } from '../platform/database/database.js';
import type { LedgerEntryType } from '../platform/database/generated/enums.js';
import { newId } from '../platform/http/prefixed-id.js';

export interface Movement {
  organizationId: string;
  /** Of the hold or funding intent. */
  id: string;
  currency: string;
  amountMinor: bigint;
  description: string;
}

const SIGNS: Record<LedgerEntryType, { available: bigint; reserved: bigint }> = {
  funding: { available: 1n, reserved: 0n },
  reserve: { available: -1n, reserved: 1n },
  capture: { available: 0n, reserved: -1n },
  release: { available: 1n, reserved: -1n },
};

/**
 * The only way that a balance changes: with its ledger entry, in one commit. The update is
 * conditional, so concurrent spenders cannot overdraw. False if too little is available.
 */
export async function post(
  tx: PrismaTransaction,
  entryType: LedgerEntryType,
  movement: Movement,
): Promise<boolean> {
  const { organizationId, id: sourceId, currency, amountMinor, description } = movement;
  const availableChangeMinor = SIGNS[entryType].available * amountMinor;
  const reservedChangeMinor = SIGNS[entryType].reserved * amountMinor;
  const { count } = await tx.walletAccount.updateMany({
    where: { organizationId, currency, availableMinor: { gte: -availableChangeMinor } },
    data: {
      availableMinor: { increment: availableChangeMinor },
      reservedMinor: { increment: reservedChangeMinor },
    },
  });
  if (count === 0) return false;
  const entry = { organizationId, id: newId('led'), entryType, sourceId, description };
  await tx.ledgerEntry.create({
    data: { ...entry, currency, amountMinor, availableChangeMinor, reservedChangeMinor },
  });
  return true;
}

export async function openAccount(
  db: PrismaTransaction,
  organizationId: string,
  currency: string,
): Promise<void> {
  const data = { organizationId, id: newId('wal'), currency };
  await db.walletAccount.createMany({ data, skipDuplicates: true });
}

/** Accounts whose balances differ from their ledger, or from their open holds. */
export function findImbalances(db: PrismaTransaction): Promise<{ id: string }[]> {
  return db.$queryRaw`
    SELECT id FROM wallet_accounts AS account, LATERAL (
      SELECT coalesce(sum(available_change_minor), 0) AS available,
             coalesce(sum(reserved_change_minor), 0) AS reserved
      FROM ledger_entries
      WHERE organization_id = account.organization_id AND currency = account.currency
    ) AS ledger, LATERAL (
      SELECT coalesce(sum(amount_minor), 0) AS held FROM wallet_holds
      WHERE organization_id = account.organization_id AND currency = account.currency AND status = 'reserved'
    ) AS holds
    WHERE available <> available_minor OR reserved <> reserved_minor OR held <> reserved_minor`;
}
