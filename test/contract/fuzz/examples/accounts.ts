import { generate } from 'otplib';
import { enableMfa, invite, requestReset } from '../../../support/accounts.js';
import { mailedToken, tokenOf } from '../../../support/mailbox.js';
import { Client, logIn, newEmail, PASSWORD, registration } from '../../../support/tenant.js';

const newUser = async ({ product }) => ({ caller: await product.register() });
const bySpare =
  (body?) =>
  ({ spare }) => ({ caller: spare, body });
const invited = (admin) => invite(admin, newEmail());
const resetToken = async ({ product }) => requestReset(product, (await product.register()).email);
const SLA = { triageMinutes: 10, investigationMinutes: 20, escalationMinutes: 30 };

async function withMfa({ product }) {
  const caller = await product.register();
  return { caller, code: (await enableMfa(caller)).nextCode };
}

export const ACCOUNT_EXAMPLES = {
  'POST /api/v1/auth/register': () => ({ body: registration() }),
  'POST /api/v1/auth/login': ({ spare }) => ({ body: { email: spare.email, password: PASSWORD } }),
  'POST /api/v1/auth/logout': newUser,
  'DELETE /api/v1/auth/logins/{id}': async ({ product }) => {
    const caller = await product.register();
    await logIn(product.url, caller.email);
    return { caller, id: (await caller.read('/auth/logins')).data[0].id };
  },
  'POST /api/v1/auth/switch-organization': async ({ product }) => {
    const caller = await product.register();
    return { caller, body: { organizationId: caller.organizationId } };
  },
  'POST /api/v1/auth/email-confirmation/request': newUser,
  'POST /api/v1/auth/email-confirmation/complete': async ({ product }) => {
    const caller = await product.register();
    await caller.post('/auth/email-confirmation/request').expect(200);
    return { caller, body: { token: await mailedToken(product, caller.email, 'confirm-email') } };
  },
  'POST /api/v1/auth/mfa/setup': bySpare(),
  'POST /api/v1/auth/mfa/verify-setup': async ({ product }) => {
    const caller = await product.register();
    const { secret } = (await caller.post('/auth/mfa/setup').expect(200)).body;
    return { caller, body: { code: await generate({ secret }) } };
  },
  'POST /api/v1/auth/mfa/disable': async (world) => {
    const { caller, code } = await withMfa(world);
    return { caller, body: { code, password: PASSWORD } };
  },
  'POST /api/v1/auth/mfa/verify-login': async (world) => {
    const { caller, code } = await withMfa(world);
    const login = { email: caller.email, password: PASSWORD };
    const { body } = await new Client(caller.url).post('/auth/login', login).expect(200);
    return { body: { challengeToken: body.challengeToken, code } };
  },
  'POST /api/v1/auth/change-password': async (world) => ({
    ...(await newUser(world)),
    body: { currentPassword: PASSWORD, newPassword: `${PASSWORD} too` },
  }),
  'GET /api/v1/auth/password-reset/{token}': async (world) => ({ id: await resetToken(world) }),
  'POST /api/v1/auth/password-reset/complete': async (world) => ({
    body: { token: await resetToken(world), password: PASSWORD },
  }),
  'POST /v1/accounts/password-reset/complete': async (world) => ({
    body: { token: await resetToken(world), newPassword: PASSWORD },
  }),
  'GET /api/v1/auth/invitations/{token}': async ({ tenant }) => ({
    id: tokenOf((await invited(tenant)).inviteUrl),
  }),
  'POST /api/v1/auth/invitations/accept': async ({ tenant }) => ({
    body: { token: tokenOf((await invited(tenant)).inviteUrl), password: PASSWORD },
  }),

  'POST /api/v1/orgs/members': () => ({ body: { email: newEmail() } }),
  'DELETE /api/v1/orgs/members/{membershipId}': async ({ tenant }) => ({
    id: (await invited(tenant)).membership.id,
  }),
  'PATCH /api/v1/orgs/thresholds': bySpare({
    riskThresholdLow: 30,
    riskThresholdMedium: 60,
    riskThresholdHigh: 85,
  }),
  'PATCH /api/v1/orgs/settings': async ({ product, spare, url }) => {
    // A change that requires MFA shuts its own maker out.
    await product.sql('UPDATE organizations SET require_mfa = false WHERE require_mfa');
    const body = { fxRates: { USD: '1500' }, embedOrigins: [new URL(url).origin] };
    return { caller: spare, body };
  },
  'PATCH /api/v1/orgs/challenge-policy': bySpare({ enabled: true }),
  'PATCH /api/v1/orgs/sla': bySpare({ critical: SLA, high: SLA, medium: SLA, low: SLA }),
  'PATCH /api/v1/orgs/case-creation-policy': bySpare({ autoCreateCases: true }),
  'PATCH /api/v1/orgs/allowed-ips': bySpare({ allowedIps: ['127.0.0.1'] }),
  'POST /api/v1/orgs/api-key/rotate': newUser,
  'DELETE /api/v1/orgs/api-key': newUser,
  'POST /api/v1/orgs/api-key/generate': async ({ spare }) => {
    await spare.delete('/orgs/api-key');
    return { caller: spare };
  },
  'DELETE /api/v1/orgs/identity-keys/{id}': async ({ tenant }) => {
    const key = { name: 'Spare', environment: 'sandbox' };
    return { id: (await tenant.post('/orgs/identity-keys', key).expect(201)).body.id };
  },
  'PATCH /api/v1/orgs/webhook': ({ spare, url }) => ({ caller: spare, body: { webhookUrl: url } }),
  'POST /api/v1/orgs/webhook/rotate-secret': withWebhook,
  'POST /api/v1/orgs/webhook/test': withWebhook,
  'POST /api/v1/orgs/webhook/deliveries/{id}/replay': withWebhook,
};

async function withWebhook({ tenant, url }) {
  await tenant.patch('/orgs/webhook', { webhookUrl: url }).expect(200);
}
