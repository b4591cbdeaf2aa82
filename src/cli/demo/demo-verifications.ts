import type { INestApplicationContext } from '@nestjs/common';
import type { Actor } from '../../platform/http/access.js';
import { parseInput } from '../../platform/http/input/parse-input.js';
import { KybRequest, KycRequest } from '../../verification/verification.requests.js';
import { VerificationsService } from '../../verification/verifications.service.js';

const PEOPLE = [
  { first_name: 'Amina', last_name: 'Testcase', date_of_birth: '1990-04-17', bvn: '22222222222' },
  { first_name: 'Chidi', last_name: 'Specimen', date_of_birth: '1985-11-02', bvn: '22222222223' },
  // No registry knows this BVN.
  { first_name: 'Segun', last_name: 'Ajayi', date_of_birth: '1979-02-08', bvn: '22000000001' },
];

const BUSINESSES = [
  { legal_name: 'Example Foods Ltd', registration_number: 'RC1234567' },
  { legal_name: 'Example Dormant Ltd', registration_number: 'RC1000001' },
  { legal_name: 'Example Circle Ltd', registration_number: 'RC1000002' },
];

/** In the sandbox, since production never answers from simulated registries. */
export async function verifyDemoSubjects(
  app: INestApplicationContext,
  admin: Actor,
): Promise<void> {
  const verifications = app.get(VerificationsService);
  const caller = { ...admin, environment: 'sandbox' } as const;
  for (const [index, request] of demoRequests().entries()) {
    await verifications.verify({ caller, route: 'demo', idempotencyKey: String(index), request });
  }
}

function demoRequests(): (KycRequest | KybRequest)[] {
  const consent = { captured_at: new Date().toISOString(), source: 'demo', legal_basis: 'consent' };
  const people = PEOPLE.map((individual) => ({
    consent,
    subject: { country_code: 'NG', individual },
    checks: ['bvn'],
  }));
  const businesses = BUSINESSES.map((business) => ({
    consent,
    subject: { country_code: 'NG', business },
    checks: ['company_registry', 'ubo_lookup'],
  }));
  return [
    ...people.map((body) => parseInput(KycRequest, body)),
    ...businesses.map((body) => parseInput(KybRequest, body)),
  ];
}
