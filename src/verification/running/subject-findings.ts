import type { Prisma, Subject } from '../../platform/database/generated/client.js';
import { toJson } from '../../platform/database/json.js';
import { partiesOf } from '../../subjects/subject-parties.js';
import type { CheckResult } from '../verification-record.js';

/** What checks have found out about a subject, apart from its risk. */
export function subjectFindings(
  subject: Subject,
  results: CheckResult[],
): Prisma.SubjectUpdateInput {
  const parties = { ...partiesOf(subject) };
  const change: Prisma.SubjectUpdateInput = {};
  for (const { type, outcome } of results) {
    if (outcome.parties) parties[type] = outcome.parties;
    if (outcome.business)
      change.business = toJson({ ...(subject.business as object), ...outcome.business });
    // Someone else's BVN must not tie this subject to that person's payments.
    const checked = (outcome.result as { id_type?: string }).id_type ?? type;
    if (outcome.match?.overall === 'no_match' && (checked === 'bvn' || checked === 'nin'))
      change[checked] = null;
  }
  const heard = results
    .flatMap(({ outcome }) => outcome.hits ?? [])
    .map(({ repeatKey }) => repeatKey);
  return {
    ...change,
    parties: toJson(parties),
    heardEntries: [...new Set([...subject.heardEntries, ...heard])],
  };
}
