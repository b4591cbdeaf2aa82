import { COVERED_CHECKS, type ScreenedParty } from '../../../screening/hit.js';
import type { Concern } from '../../../subjects/risk.js';
import { distinctParties } from '../../../subjects/subject-parties.js';
import type { Affiliate } from '../../providers/provider.js';
import type { CheckContext } from '../check.js';
import { concluded, type Outcome } from '../outcome.js';
import { screeningOutcome } from '../screening.js';

interface Found {
  associates: Pick<Affiliate, 'name' | 'isCorporate' | 'dateOfBirth'>[];
  confidence: number;
  concerns: Concern[];
  result: object;
}

/** Concludes a check on a business's people, once they have been screened too. */
export async function screenAssociates(context: CheckContext, found: Found): Promise<Outcome> {
  const parties = distinctParties(found.associates.map(toParty));
  const { hits, gaps } = await context.screen(parties);
  const unchecked = COVERED_CHECKS.filter(
    (kind) =>
      kind !== 'wallet' && (gaps.includes(kind) || !context.organization[`${kind}Screening`]),
  );
  const isUnknown = hits.length === 0 && unchecked.includes('sanctions');
  const screening = screeningOutcome(hits, {
    coverage_gaps: unchecked,
    ...(isUnknown && { hit: null }),
  });
  const notes = unchecked.map((kind) => ({
    code: 'associates_unscreened',
    message: `The business's people were not checked against a ${kind === 'pep' ? 'PEP' : kind} list.`,
    weight: 0,
  }));
  const result = { ...found.result, screening: screening.result };
  return concluded(found.confidence, [...found.concerns, ...screening.concerns, ...notes], {
    result,
    hits,
    parties,
  });
}

function toParty({ name, isCorporate, dateOfBirth }: Found['associates'][number]): ScreenedParty {
  return { name, type: isCorporate ? 'company' : 'person', dateOfBirth };
}
