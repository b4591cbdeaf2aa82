import type { Hit } from '../../screening/hit.js';
import { toCoverageGap, toWatchlistHit } from '../../screening/hit.responses.js';
import { type Concern, PEP_HIT, SANCTIONS_HIT } from '../../subjects/risk.js';
import { ownParties } from '../own-parties.js';
import type { Check, CheckContext } from './check.js';
import { concluded, type Outcome, toReview, unavailable } from './outcome.js';

const HIT_CONCERNS = {
  SANCTIONS: [SANCTIONS_HIT, 90],
  PEP: [PEP_HIT, 40],
  INTERNAL: ['own_list_hit', 70],
} as const;

/** A hit may be a namesake, so it asks for a review and never rejects. */
function hitConcerns(hits: Hit[]): Concern[] {
  return hits.map(({ listType, reason }) => {
    const [code, weight] = HIT_CONCERNS[listType];
    return toReview(code, weight, reason);
  });
}

export function screeningOutcome(hits: Hit[], more: object = {}): Outcome {
  const confidence = 1 - Math.max(0, ...hits.map(({ score }) => score));
  const result = { hit: hits.length > 0, hits: hits.map(toWatchlistHit), ...more };
  return concluded(Math.round(confidence * 100) / 100, hitConcerns(hits), { result, hits });
}

function screeningCheck(kind: 'sanctions' | 'pep'): Check {
  const run = async (context: CheckContext): Promise<Outcome> => {
    if (!context.organization[`${kind}Screening`]) {
      return unavailable('switched_off', `The organization has turned ${kind}Screening off.`);
    }
    const { hits, gaps, listVersion } = await context.screen(ownParties(context));
    // The organization's own list is reported with the sanctions lists.
    const found = hits.filter(({ listType }) => (listType === 'PEP') === (kind === 'pep'));
    if (found.length === 0 && gaps.includes(kind))
      return unavailable('list_not_loaded', toCoverageGap(kind).reason);
    return screeningOutcome(found, {
      list_version: listVersion,
      coverage_gaps: gaps.filter((gap) => gap === kind),
    });
  };
  return { topic: `${kind}_screening`, inputs: () => ['first_name', 'last_name'], run };
}

export const sanctionsScreening = screeningCheck('sanctions');
export const pepScreening = screeningCheck('pep');
