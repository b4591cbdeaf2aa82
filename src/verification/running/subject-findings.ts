import type { Prisma, Subject } from '../../platform/database/generated/client.js';
import { toJson } from '../../platform/database/json.js';
import { partiesOf } from '../../subjects/subject-parties.js';
import type { CheckResult } from '../verification-record.js';

/** What checks have found out about a subject, apart from its risk. `indexes` are of what they checked. */
export function subjectFindings(
  subject: Subject,
  results: CheckResult[],
  indexes: { bvn?: string; nin?: string } = {},
): Prisma.SubjectUpdateInput {
  const parties = { ...partiesOf(subject) };
  const confirmed = new Set(subject.confirmed);
  const change: Prisma.SubjectUpdateInput = {};
  for (const { type, outcome } of results) {
    if (outcome.parties) parties[type] = outcome.parties;
    if (outcome.business)
      change.business = toJson({ ...(subject.business as object), ...outcome.business });
    const checked = (outcome.result as { id_type?: string }).id_type ?? type;
    const index = (checked === 'bvn' || checked === 'nin') && indexes[checked];
    if (!index) continue;
    if (outcome.match?.overall === 'match') confirmed.add(index);
    // Someone else's BVN must not tie this subject to that person's payments.
    if (
      outcome.match?.overall === 'no_match' &&
      subject[checked] === index &&
      !confirmed.has(index)
    )
      change[checked] = null;
  }
  const heard = results
    .flatMap(({ outcome }) => outcome.hits ?? [])
    .map(({ repeatKey }) => repeatKey);
  return {
    ...change,
    documentTypes: [
      ...new Set([
        ...subject.documentTypes,
        ...results.flatMap(({ outcome }) => outcome.documentType ?? []),
      ]),
    ],
    confirmed: [...confirmed],
    parties: toJson(parties),
    heardEntries: [...new Set([...subject.heardEntries, ...heard])],
  };
}
