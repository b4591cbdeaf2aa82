import { generate } from 'otplib';
import { mailedToken, tokenOf } from './mailbox.js';
import { Client, cookieOf, newEmail, PASSWORD } from './tenant.js';

export async function invite(admin, email, role = 'ANALYST') {
  return (await admin.post('/orgs/members', { email, role }).expect(200)).body;
}

export function accept(url, token, password = PASSWORD) {
  return new Client(url).post('/auth/invitations/accept', { token, password });
}

/** A new member, logged in. */
export async function addMember(admin, role, email = newEmail()) {
  const { inviteUrl, membership } = await invite(admin, email, role);
  const response = await accept(admin.url, tokenOf(inviteUrl)).expect(200);
  const details = { email, userId: membership.userId, membershipId: membership.id };
  return Object.assign(new Client(admin.url, cookieOf(response)), details);
}

export async function requestReset(product, email) {
  await new Client(product.url).post('/auth/password-reset/request', { email }).expect(200);
  return mailedToken(product, email, 'reset-password');
}

export async function proveMailbox(product, client) {
  await client.post('/auth/email-confirmation/request').expect(200);
  const token = await mailedToken(product, client.email, 'confirm-email');
  await client.post('/auth/email-confirmation/complete', { token }).expect(200);
}

/** Setup uses up the present code. `nextCode` is the one after it, which is accepted already. */
export async function enableMfa(client) {
  const { body } = await client.post('/auth/mfa/setup').expect(200);
  const epoch = Math.floor(Date.now() / 1000);
  const [usedCode, nextCode] = await Promise.all(
    [epoch, epoch + 30].map((at) => generate({ secret: body.secret, epoch: at })),
  );
  await client.post('/auth/mfa/verify-setup', { code: usedCode }).expect(200);
  return { ...body, usedCode, nextCode };
}
