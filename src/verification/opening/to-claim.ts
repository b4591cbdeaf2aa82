import { blindIdentifier, type IdentifierKind } from '../../platform/crypto/blind-identifier.js';
import type { FieldCipher } from '../../platform/crypto/field-cipher.js';
import type { Claim } from '../../subjects/find-subject.js';
import { parseRegistration, registrationKey } from '../matching/registration.js';
import { personName } from '../own-parties.js';
import type { VerificationRequest } from '../verification.requests.js';

export function toClaim(
  cipher: FieldCipher,
  organizationId: string,
  subject: VerificationRequest['subject'],
): Claim {
  const { individual, business, country_code: countryCode, external_ref: externalRef } = subject;
  const blind = (kind: IdentifierKind): string | undefined =>
    individual?.[kind] && blindIdentifier(cipher, organizationId, kind, individual[kind]);
  const known = {
    externalRef,
    name: business?.legal_name.trim() ?? personName(subject),
    dateOfBirth: individual?.date_of_birth,
    bvn: blind('bvn'),
    nin: blind('nin'),
    registration:
      business &&
      `${countryCode}:${registrationKey(parseRegistration(business.registration_number))}`,
  };
  const given = Object.entries(known).filter(([, value]) => value?.trim());
  return { type: business ? 'business' : 'individual', countryCode, ...Object.fromEntries(given) };
}
