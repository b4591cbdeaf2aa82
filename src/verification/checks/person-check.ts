import { mask } from '../../platform/crypto/mask.js';
import type { Concern } from '../../subjects/risk.js';
import { fullNameOf, matchPerson } from '../matching/match-person.js';
import { confidenceOf } from '../matching/match.js';
import type { PersonQuery, PersonRecord } from '../providers/provider.js';
import type { Individual } from '../subject.requests.js';
import type { Check, CheckContext } from './check.js';
import { concluded, type Outcome, toReview, unavailable } from './outcome.js';
import { matchConcerns, withoutRecord } from './registry-answers.js';

export interface PersonLookup {
  lookup: PersonQuery['lookup'];
  noun: string;
  topic: string;
  inputs: (keyof Individual)[];
  /** In the form that providers take. Undefined if there is none that they could. */
  numberOf(person: Individual): string | undefined;
}

/** A check that looks one identifier up, and compares the record with what was submitted. */
export function personCheck(definition: PersonLookup): Check {
  return {
    topic: definition.topic,
    inputs: () => definition.inputs,
    run: (context) => lookUp(definition, context),
  };
}

async function lookUp(
  definition: PersonLookup,
  { individual = {}, registry, now }: CheckContext,
): Promise<Outcome> {
  const { lookup, noun } = definition;
  const number = definition.numberOf(individual);
  if (!number && lookup === 'vnin')
    return unavailable('interrupted', 'The check was interrupted, and a vNIN is not kept.');
  if (!number)
    return unavailable(
      'not_supported',
      `There is no ${noun} that a Nigerian registry could look up.`,
    );
  const answer = await registry.person({
    lookup,
    number,
    bankCode: individual.bank_code,
    state: individual.address?.state,
    firstName: individual.first_name,
    lastName: individual.last_name,
    dateOfBirth: individual.date_of_birth,
  });
  if (answer.outcome !== 'found') return withoutRecord(noun, answer);

  const { record, source } = answer;
  const match = matchPerson(individual, record);
  const concerns = [...matchConcerns(noun, match), ...recordConcerns(noun, record, now)];
  // Not even the end of a vNIN is kept.
  const found = {
    source,
    record: 'found',
    identifier: lookup === 'vnin' ? undefined : mask(number),
  };
  const result = match.overall === 'no_match' ? found : { ...found, ...describe(record) };
  return concluded(confidenceOf(match), concerns, { result, match });
}

function describe(record: PersonRecord): object {
  const { dateOfBirth, gender, expiresOn } = record;
  return {
    full_name: fullNameOf(record),
    date_of_birth: dateOfBirth,
    gender,
    expires_on: expiresOn,
  };
}

function recordConcerns(
  noun: string,
  { watchlisted, expiresOn }: PersonRecord,
  now: Date,
): Concern[] {
  const concerns: Concern[] = [];
  if (watchlisted)
    concerns.push(
      toReview('identifier_watchlisted', 75, `The registry has this ${noun} on its watchlist.`),
    );
  if (expiresOn && expiresOn < now.toISOString().slice(0, 10)) {
    concerns.push(toReview('document_expired', 35, `The ${noun} expired on ${expiresOn}.`));
  }
  return concerns;
}
