import type { Subject } from '../platform/database/generated/client.js';
import type { ScreenedParty } from '../screening/hit.js';
import { nameKey } from '../screening/name-key.js';

const MAX_REPORTED = 100;

/** The subject itself under `self`, and a business's people under the check that found them. */
export type Parties = Record<string, ScreenedParty[]>;

export function partiesOf(subject: Subject): Parties {
  return subject.parties as unknown as Parties;
}

export function withNewcomer(subject: Subject, party: ScreenedParty): Parties {
  const { reported = [], ...others } = partiesOf(subject);
  return { ...others, reported: distinctParties([party, ...reported]).slice(0, MAX_REPORTED) };
}

/** The first of each name. */
export function distinctParties(parties: ScreenedParty[]): ScreenedParty[] {
  return [
    ...new Map(parties.toReversed().map((party) => [nameKey(party.name), party])).values(),
  ].reverse();
}
