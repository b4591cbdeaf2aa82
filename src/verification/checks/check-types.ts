export const KYC_CHECKS = [
  'bvn',
  'nin',
  'vnin',
  'government_id',
  'phone',
  'bank_account',
  'drivers_license',
  'international_passport',
  'voters_card',
  'tin',
  'address',
  'sanctions_screening',
  'pep_screening',
  'document_verification',
  'document_verification_with_face',
  'face_match',
  'selfie',
  'liveness',
  'age_gender',
] as const;

export const KYB_CHECKS = [
  'company_registry',
  'director_verification',
  'ubo_lookup',
  'tin',
  'sanctions_screening',
  'pep_screening',
] as const;

export type CheckType = (typeof KYC_CHECKS)[number] | (typeof KYB_CHECKS)[number];

export const CHECK_TYPES: readonly CheckType[] = [...new Set([...KYC_CHECKS, ...KYB_CHECKS])];
