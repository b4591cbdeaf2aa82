import type { PrismaTransaction } from '../platform/database/database.js';
import type { Backtest } from '../platform/database/generated/client.js';
import { DAY_MS } from '../platform/time/durations.js';
import { findControl } from '../rules/controls/catalog.js';
import { listsNamedIn } from '../rules/engine/custom/condition-tree.js';
import { definitionOf, findVersion } from '../rules/rule.store.js';
import type { ListDirectory } from '../screening/own/list-directory.js';
import { NamedLists } from '../screening/own/named-lists.js';

/** A payment can be decided a day before its timestamp. The second day is for clocks that differ. */
const LEAD_MS = 2 * DAY_MS;

/** The own lists that the tested rule looks at, as they were at any moment of the period. */
export async function listsOf(
  db: PrismaTransaction,
  directory: ListDirectory,
  { organizationId, ruleId, version, startsAt }: Backtest,
): Promise<NamedLists> {
  if (findControl(ruleId)) return new NamedLists();
  const { conditions } = definitionOf(await findVersion(db, organizationId, ruleId, version));
  const names = listsNamedIn(conditions).map(({ name }) => name);
  const since = new Date(Math.max(0, startsAt.getTime() - LEAD_MS));
  return directory.withPast(organizationId, names, since);
}
