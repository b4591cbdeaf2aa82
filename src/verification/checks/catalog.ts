import { companyRegistry } from './business/company-registry.js';
import { directorVerification } from './business/director-verification.js';
import { uboLookup } from './business/ubo-lookup.js';
import type { CheckType } from './check-types.js';
import type { Check } from './check.js';
import { ageGender } from './images/age-gender.js';
import { documentVerification } from './images/document-verification.js';
import { documentWithFace } from './images/document-with-face.js';
import { faceMatch } from './images/face-match.js';
import { liveness } from './images/liveness.js';
import { selfie } from './images/selfie.js';
import { address } from './person/address.js';
import { bankAccount } from './person/bank-account.js';
import { bvn } from './person/bvn.js';
import { driversLicense } from './person/drivers-license.js';
import { governmentId } from './person/government-id.js';
import { internationalPassport } from './person/international-passport.js';
import { nin } from './person/nin.js';
import { phone } from './person/phone.js';
import { vnin } from './person/vnin.js';
import { votersCard } from './person/voters-card.js';
import { pepScreening, sanctionsScreening } from './screening.js';
import { tin } from './tin.js';

export const CHECKS: Record<CheckType, Check> = {
  bvn,
  nin,
  vnin,
  government_id: governmentId,
  phone,
  bank_account: bankAccount,
  drivers_license: driversLicense,
  international_passport: internationalPassport,
  voters_card: votersCard,
  tin,
  address,
  sanctions_screening: sanctionsScreening,
  pep_screening: pepScreening,
  company_registry: companyRegistry,
  director_verification: directorVerification,
  ubo_lookup: uboLookup,
  document_verification: documentVerification,
  document_verification_with_face: documentWithFace,
  face_match: faceMatch,
  selfie,
  liveness,
  age_gender: ageGender,
};
