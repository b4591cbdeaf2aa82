import type { PrismaTransaction } from '../../platform/database/database.js';
import type { Notice } from '../notice.js';

/** What every role may read, by how its notices' types begin. */
const AREAS = { alerts: 'ALERT_', cases: 'CASE_' };

export async function noteWorkspaceChanges(
  tx: PrismaTransaction,
  organizationId: string,
  notices: Notice[],
): Promise<void> {
  for (const [area, prefix] of Object.entries(AREAS)) {
    if (!notices.some(({ type }) => type.startsWith(prefix))) continue;
    await tx.workspaceArea.upsert({
      where: { organizationId_area: { organizationId, area } },
      create: { organizationId, area },
      update: { revision: { increment: 1 } },
    });
  }
}

/** Gives a function that names the areas with news since it was last called. */
export async function watchWorkspace(
  db: PrismaTransaction,
  organizationId: string,
): Promise<() => Promise<string[]>> {
  const seen = new Map<string, bigint>();
  const changedAreas = async (): Promise<string[]> => {
    const areas = await db.workspaceArea.findMany({ where: { organizationId } });
    const changed = areas.filter(({ area, revision }) => seen.get(area) !== revision);
    for (const { area, revision } of changed) seen.set(area, revision);
    return changed.map(({ area }) => area);
  };
  await changedAreas();
  return changedAreas;
}
