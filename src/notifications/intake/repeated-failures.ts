import type { PrismaTransaction } from '../../platform/database/database.js';
import { HOUR_MS } from '../../platform/time/durations.js';
import type { Notice } from '../notice.js';

const QUIET_MS = HOUR_MS;

/** An outage fails many calls. Members hear of each integration at most once an hour. */
export async function withoutRepeatedFailures(
  tx: PrismaTransaction,
  organizationId: string,
  notices: Notice[],
): Promise<Notice[]> {
  const seen = new Set<string>();
  const kept: Notice[] = [];
  for (const notice of notices) {
    const { integration } = notice;
    if (integration !== undefined) {
      if (seen.has(integration)) continue;
      seen.add(integration);
      if (!(await takeTurnToReport(tx, organizationId, integration))) continue;
    }
    kept.push(notice);
  }
  return kept;
}

async function takeTurnToReport(
  tx: PrismaTransaction,
  organizationId: string,
  integration: string,
): Promise<boolean> {
  const key = { organizationId, integration };
  const where = { organizationId_integration: key };
  const last = await tx.integrationFailure.findUnique({ where });
  if (last && Date.now() - last.reportedAt.getTime() < QUIET_MS) return false;
  const update = { reportedAt: new Date() };
  await tx.integrationFailure.upsert({ where, create: { ...key, ...update }, update });
  return true;
}
