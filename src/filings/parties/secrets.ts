import { mask } from '../../platform/crypto/mask.js';
import { overlay } from '../entered/overlay.js';
import type { PartyDetails } from './party.requests.js';

export function masked(details: PartyDetails): PartyDetails {
  return overlay(details, mapSecrets(details, mask));
}

/** A form that sends back what it was shown must not overwrite a number with its mask. */
export function withoutMasks(details: PartyDetails): PartyDetails {
  const secrets = mapSecrets(details, (value) => (value.includes('*') ? undefined : value));
  const identification = { ...details.person?.identification, ...secrets.person?.identification };
  const person = details.person && { ...details.person, ...secrets.person, identification };
  return { ...details, bvn: secrets.bvn, person };
}

function mapSecrets(
  { bvn, person }: PartyDetails,
  change: (value: string) => string | undefined,
): PartyDetails {
  const apply = (value: string | undefined): string | undefined => value && change(value);
  const identification = { number: apply(person?.identification?.number) };
  return { bvn: apply(bvn), person: person && { nin: apply(person.nin), identification } };
}
