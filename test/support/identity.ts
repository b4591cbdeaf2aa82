import { eventually } from './eventually.js';
import { FAKE_APP_ID, FAKE_SECRET } from './fake-providers.js';

export const BVN = '22222222222';
export const NIN = '70123456789';
export const AMINA = { first_name: 'Amina', last_name: 'Testcase', date_of_birth: '1990-04-17' };

const consent = { captured_at: '2026-01-01T09:00:00Z', source: 'app', legal_basis: 'consent' };

export function kyc(checks, individual = {}, { external_ref, country_code = 'NG', ...more } = {}) {
  const subject = { external_ref, country_code, individual: { ...AMINA, bvn: BVN, ...individual } };
  return { subject, checks, consent, ...more };
}

export function kyb(checks, business = {}, { external_ref, ...more } = {}) {
  const example = { legal_name: 'EXAMPLE FOODS LIMITED', registration_number: 'RC 1234567' };
  const subject = { external_ref, country_code: 'NG', business: { ...example, ...business } };
  return { subject, checks, consent, ...more };
}

export async function verify(identity, body, options?) {
  const kind = body.subject.business ? 'kyb' : 'kyc';
  return (await identity.post(`/verifications/${kind}`, body, options).expect(200)).body;
}

export function statuses({ result }) {
  return Object.fromEntries(result.checks.map(({ type, status }) => [type, status]));
}

export function codes({ result }) {
  return result.explanations.filter(({ weight }) => weight > 0).map(({ code }) => code);
}

export async function contextOf(identity, { subject_id }) {
  return (await identity.read(`/subjects/${subject_id}/context`)).data;
}

/** The verification, once it is no longer pending. */
export function concluded(identity, { verification_id }) {
  return eventually(async () => {
    const verification = await identity.read(`/verifications/${verification_id}`);
    expect(verification.status).not.toBe('pending');
    return verification;
  });
}

export function connect(tenant, name, fake, more = {}) {
  const account = { secretKey: FAKE_SECRET, appId: FAKE_APP_ID, baseUrl: fake.url, ...more };
  return tenant.send('put', `/identity/providers/${name}`, account).expect(200);
}

export function review(member, { verification_id }, decision, more = {}) {
  const body = { decision, reason: 'Seen in person', ...more };
  return member.post(`/identity/verifications/${verification_id}/decision`, body);
}
