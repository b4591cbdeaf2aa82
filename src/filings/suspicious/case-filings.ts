import type { PrismaTransaction } from '../../platform/database/database.js';
import type { FilingRecord } from '../register/filing.responses.js';
import { UNFILED } from '../register/moves.js';

export interface CaseFilings {
  /** The one that an export gives again, corrects or follows. */
  current: FilingRecord | undefined;
  /** How many reports the case has, whatever their versions. */
  count: number;
}

/** A report can be rejected after its follow-up is made, so one that is still owed comes first. */
export async function readCaseFilings(
  db: PrismaTransaction,
  organizationId: string,
  caseId: string,
): Promise<CaseFilings> {
  const newestFirst = await db.filing.findMany({
    where: { organizationId, caseId, superseded: false },
    orderBy: { createdAt: 'desc' },
    omit: { xml: true },
  });
  const rejected = newestFirst.find(({ status }) => status === 'REJECTED');
  const generated = newestFirst.find(({ status }) => status === 'GENERATED');
  return { current: rejected ?? generated ?? newestFirst[0], count: newestFirst.length };
}

/** `STR-000042` for case 42, then `STR-000042-2` for its first follow-up. */
export function referenceFor(
  caseNumber: number,
  { current, count }: CaseFilings,
  asFollowUp: boolean,
): string {
  const first = `STR-${String(caseNumber).padStart(6, '0')}`;
  if (!current) return first;
  if (!asFollowUp || UNFILED.includes(current.status)) return current.reference;
  return `${first}-${count + 1}`;
}
