import {
  accept,
  addMember,
  enableMfa,
  invite,
  proveMailbox,
  requestReset,
} from '../support/accounts.js';
import { mailedToken, tokenOf } from '../support/mailbox.js';
import { useProduct } from '../support/product.js';
import { Client, cookieOf, logIn, newEmail, PASSWORD, registration } from '../support/tenant.js';

const product = useProduct({ instances: 2 });
const OWN = "the true owner's phrase";
let admin;
let email;
beforeEach(async () => {
  admin = await product.register();
  email = newEmail();
});

const mailedInvitation = (address = email) => mailedToken(product, address, 'accept-invite');
const organizationsOf = async (client) =>
  (await client.read('/auth/me')).organizations.map(({ id }) => id);
const tryLogIn = (password) => new Client(product.url).post('/auth/login', { email, password });
const ownMembership = async (client) =>
  (await client.read('/orgs/me')).memberships.find(({ userId }) => userId === client.userId).id;

describe('an invitation', () => {
  test('sets a password, logs in, and works once', async () => {
    const sent = { email: email.toUpperCase(), role: 'RISK_LEAD', firstName: 'Ngozi' };
    const { body } = await admin.post('/orgs/members', sent).expect(200);
    expect(body.membership).toMatchObject({
      role: 'RISK_LEAD',
      user: { email, firstName: 'Ngozi', invitationPending: true },
    });
    const [shown, mailed] = [tokenOf(body.inviteUrl), await mailedInvitation()];
    expect(await admin.read(`/auth/invitations/${mailed}`)).toMatchObject({
      ...{ email, role: 'RISK_LEAD', lastName: null, invitationPending: true },
      organization: { id: admin.organizationId },
    });

    const responses = await Promise.all(
      [mailed, mailed, shown].map((token) => accept(product.url, token)),
    );
    expect(responses.map(({ status }) => status).sort()).toEqual([200, 400, 400]);
    const me = await new Client(product.url, responses.map(cookieOf).find(Boolean)).read(
      '/auth/me',
    );
    expect(me).toMatchObject({ user: { firstName: 'Ngozi' }, organization: { role: 'RISK_LEAD' } });
    await admin.post('/orgs/members', sent).expect(409);
    await admin.post(`/orgs/members/${body.membership.id}/resend-invite`).expect(409);
  });

  test('dies when it is sent again, withdrawn or a week old', async () => {
    const { membership, inviteUrl } = await invite(admin, email);
    const resend = async () =>
      tokenOf(
        (await admin.post(`/orgs/members/${membership.id}/resend-invite`).expect(200)).body
          .inviteUrl,
      );
    const second = await resend();
    await accept(product.url, tokenOf(inviteUrl)).expect(400);
    await product.sql("UPDATE account_tokens SET expires_at = expires_at - interval '7 days'");
    await accept(product.url, second).expect(400);
    const third = await resend();
    await admin.delete(`/orgs/members/${membership.id}`).expect(200);
    await accept(product.url, third).expect(400);
  });

  test("obeys the domain policy, with the operator's exceptions", async () => {
    await admin
      .patch('/orgs/settings', { allowedMemberEmailDomains: ['Acme.Example'] })
      .expect(200);
    await invite(admin, newEmail('acme.example'));
    for (const outside of [
      email,
      newEmail('evilacme.example'),
      newEmail('acme.example.evil.example'),
    ]) {
      await admin.post('/orgs/members', { email: outside, role: 'VIEWER' }).expect(400);
    }
    expect((await product.run('orgs', 'allow-email', admin.organizationId, email)).code).toBe(0);
    await invite(admin, email);
  });
});

describe("being first with someone else's address", () => {
  test('by inviting it gains nothing when another organization invites it later', async () => {
    const squatter = await addMember(await product.register(), 'ADMIN', email);
    expect((await invite(admin, email)).inviteUrl).toBeNull();
    expect(await organizationsOf(squatter)).not.toContain(admin.organizationId);
    await squatter
      .post('/auth/switch-organization', { organizationId: admin.organizationId })
      .expect(404);

    await mailedInvitation();
    await accept(product.url, await mailedInvitation(), OWN).expect(200);
    await squatter.get('/auth/me').expect(401);
    await tryLogIn(PASSWORD).expect(401);
    expect((await tryLogIn(OWN).expect(200)).body.organization.id).toBe(admin.organizationId);
  });

  test('by keeping a shown link opens neither the other membership nor the account', async () => {
    const [early, late] = [await product.register(), await product.register()];
    const [earlyLink, lateLink] = [await invite(early, email), await invite(late, email)].map(
      ({ inviteUrl }) => tokenOf(inviteUrl),
    );
    await invite(admin, email);
    const response = await accept(product.url, earlyLink).expect(200);
    expect(await organizationsOf(new Client(product.url, cookieOf(response)))).toEqual([
      early.organizationId,
    ]);
    await accept(product.url, lateLink, OWN).expect(400);
  });

  test('by inviting it does not keep its owner from registering', async () => {
    const { inviteUrl } = await invite(admin, email);
    const owner = await product.register({ email, password: OWN, firstName: 'Private' });
    await accept(product.url, tokenOf(inviteUrl)).expect(400);
    expect(await organizationsOf(owner)).toEqual([owner.organizationId]);
    expect(JSON.stringify(await admin.read('/orgs/me'))).not.toContain('Private');
  });

  test("by registering it is not confirmed by the owner's click, and ends at the owner's reset", async () => {
    const squatter = await product.register({ email });
    await squatter.post('/auth/email-confirmation/request').expect(200);
    const token = await mailedToken(product, email, 'confirm-email');
    await new Client(product.url).post('/auth/email-confirmation/complete', { token }).expect(401);
    await admin.post('/auth/email-confirmation/complete', { token }).expect(400);
    await admin
      .post('/auth/password-reset/complete', {
        token: await requestReset(product, email),
        password: OWN,
      })
      .expect(200);
    await squatter.get('/auth/me').expect(401);
  });

  test('does not keep its owner from an organization of their own', async () => {
    await addMember(admin, 'VIEWER', email);
    await admin
      .post('/auth/password-reset/complete', {
        token: await requestReset(product, email),
        password: OWN,
      })
      .expect(200);
    await admin.post('/auth/register', registration({ email })).expect(409);
    const owner = await product.register({ email, password: OWN });
    expect((await owner.read('/orgs/me')).id).toBe(owner.organizationId);
  });

  test('a mailed invitation does not skip MFA', async () => {
    await enableMfa(await product.register({ email }));
    await invite(admin, email);
    const response = await accept(product.url, await mailedInvitation(), OWN).expect(200);
    expect([response.body.requiresMfa, cookieOf(response)]).toEqual([true, undefined]);
  });
});

test('a proven user joins at once, keeps the password, and switches between organizations', async () => {
  const user = await product.register({ email });
  await proveMailbox(product, user);
  expect(await invite(admin, email, 'VIEWER')).toMatchObject({
    inviteUrl: null,
    membership: { user: { invitationPending: false } },
  });
  expect((await tryLogIn(PASSWORD)).body.organization.id).toBe(user.organizationId);

  const response = await user
    .post('/auth/switch-organization', { organizationId: admin.organizationId })
    .expect(200);
  const switched = new Client(product.url, cookieOf(response));
  expect((await switched.read('/orgs/me')).id).toBe(admin.organizationId);
  await switched.post('/orgs/api-key/rotate').expect(403);
  await user.get('/auth/me').expect(401);

  const link = await mailedInvitation();
  await accept(product.url, link, OWN).expect(401);
  await accept(product.url, link, PASSWORD).expect(200);
  await tryLogIn(OWN).expect(401);
  await tryLogIn(PASSWORD).expect(200);
});

test('a demoted or removed member loses access on the next request, and history keeps the name', async () => {
  const member = await addMember(admin, 'ADMIN', email);
  member.url = product.servers[1].url;
  await member.post('/orgs/api-key/rotate').expect(200);
  await admin.patch(`/orgs/members/${member.membershipId}`, { role: 'VIEWER' }).expect(200);
  await member.post('/orgs/api-key/rotate').expect(403);
  await admin.delete(`/orgs/members/${member.membershipId}`).expect(200);
  await member.get('/transactions').expect(401);
  await tryLogIn(PASSWORD).expect(403);
  expect((await admin.read('/orgs/audit-logs?action=api_key')).data).toMatchObject([
    { actorName: email },
  ]);
});

test('the last admin stays, and an invited one does not count', async () => {
  await invite(admin, email, 'ADMIN');
  const path = `/orgs/members/${await ownMembership(admin)}`;
  await admin.patch(path, { role: 'ANALYST' }).expect(409);
  await admin.delete(path).expect(409);
});

test('two admins cannot remove each other at the same moment', async () => {
  for (let round = 0; round < 5; round++) {
    const first = await product.register();
    const second = Object.assign(await addMember(first, 'ADMIN'), { url: product.servers[1].url });
    const firstId = await ownMembership(first);
    const responses = await Promise.all([
      first.delete(`/orgs/members/${second.membershipId}`),
      second.delete(`/orgs/members/${firstId}`),
    ]);
    expect(responses.filter(({ status }) => status === 200)).toHaveLength(1);
    expect(
      await product.sql('SELECT role FROM memberships WHERE organization_id = $1', [
        first.organizationId,
      ]),
    ).toEqual([{ role: 'ADMIN' }]);
  }
});

test('a user lists and ends their own logins', async () => {
  const other = await logIn(product.url, admin.email);
  const { data } = await admin.read('/auth/logins');
  expect(data).toMatchObject([{ current: false, ipAddress: '127.0.0.1' }, { current: true }]);
  await (await addMember(admin, 'ADMIN')).delete(`/auth/logins/${data[0].id}`).expect(404);
  await admin.delete(`/auth/logins/${data[0].id}`).expect(200);
  await other.get('/auth/me').expect(401);
});
