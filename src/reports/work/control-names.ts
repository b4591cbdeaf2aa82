import { isUUID } from 'class-validator';
import { NOTHING_FIRED } from '../../alerts/draft-alerts.js';
import type { PrismaTransaction } from '../../platform/database/database.js';
import { CONTROLS } from '../../rules/controls/catalog.js';
import { MISSING_RATE } from '../../rules/engine/evaluate.js';

/** What opens an alert without being a control. */
const OTHER_REASONS = {
  [MISSING_RATE]: 'No exchange rate',
  [NOTHING_FIRED.ruleId]: NOTHING_FIRED.name,
};

/** A deleted rule keeps its name, and a name that waits for approval is not used yet. */
export async function readControlNames(
  db: PrismaTransaction,
  organizationId: string,
  ids: string[],
): Promise<(id: string) => string> {
  const names = new Map(CONTROLS.map(({ id, name }) => [id, name]));
  const rules = await db.rule.findMany({
    where: { organizationId, id: { in: ids.filter((id) => isUUID(id)) } },
    include: { versions: { select: { version: true, name: true } } },
  });
  for (const rule of rules) {
    const inForce = rule.versions.find(({ version }) => version === rule.version);
    if (inForce) names.set(rule.id, inForce.name);
  }
  return (id) => names.get(id) ?? OTHER_REASONS[id] ?? id;
}
