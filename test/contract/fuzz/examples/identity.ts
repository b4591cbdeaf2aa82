// Only a sandbox key is used, so no provider is ever asked.
import { hash, randomUUID } from 'node:crypto';
import { openSession, put, register, Visitor } from '../../../support/evidence.js';
import { kyb, kyc, verify } from '../../../support/identity.js';

const FUNDING = { amountMinor: 100, currency: 'NGN' };

const person = () => ({
  body: kyc(['bvn', 'sanctions_screening'], {}, { external_ref: randomUUID() }),
});
const business = () => ({ body: kyb(['company_registry'], {}, { external_ref: randomUUID() }) });

async function newVerification({ identity }) {
  return verify(identity, person().body);
}

async function newArtifact(world) {
  return register(world.identity, await newVerification(world), world.picture);
}

function hosted(checks, step, more = () => ({})) {
  return async (world) => {
    const { hosted_url } = await openSession(world.identity, checks);
    if (step !== 'consent') await new Visitor(hosted_url).post('/consent');
    return { id: hosted_url.split('/').at(-1), ...more(world) };
  };
}

function endpoint({ url }) {
  return { url, subscribed_events: ['identity.director.changed'] };
}

/** An environment has only so many. */
async function withRoomForEndpoint(world) {
  const { tenant, ids } = world;
  for (const environment of ['sandbox', 'production']) {
    const { data } = await tenant.read(`/identity/webhooks/endpoints?environment=${environment}`);
    for (const { id } of data.filter(({ id }) => id !== ids['webhooks/endpoints'])) {
      await tenant.delete(`/identity/webhooks/endpoints/${id}`);
    }
  }
  return { body: endpoint(world) };
}

async function newEndpoint(world) {
  const { body } = await world.identity.post('/webhooks/endpoints', endpoint(world)).expect(201);
  return { id: body.endpoint.id };
}

export const IDENTITY_EXAMPLES = {
  'POST /v1/verifications/kyc': person,
  'POST /v1/sessions/kyc': person,
  'POST /v1/verifications/kyb': business,
  'POST /v1/sessions/kyb': business,
  'POST /api/v1/identity/verifications/{id}/decision': async ({ identity }) => ({
    id: (await verify(identity, kyc(['bvn', 'pep_screening']))).verification_id,
  }),
  'POST /v1/subjects/{subject_id}/security-events': ({ url }) => ({ body: { reset_url: url } }),
  'POST /v1/subjects/{subject_id}/screening-events': () => ({ body: { pep_hit: false } }),
  'POST /v1/subjects/{subject_id}/business-director-changes': () => ({
    body: { director_name: 'Tunde Sample' },
  }),

  'POST /v1/verifications/{verification_id}/artifacts': async (world) => ({
    id: (await newVerification(world)).verification_id,
    body: { sha256_digest: hash('sha256', world.picture) },
  }),
  'POST /v1/verifications/{verification_id}/documents': async (world) => ({
    id: (await newVerification(world)).verification_id,
  }),
  'PUT /v1/uploads/{token}': async (world) => ({
    id: (await newArtifact(world)).upload.uploadUrl.split('/').at(-1),
    file: world.picture,
  }),
  'POST /v1/artifacts/{artifact_id}/complete-upload': async (world) => {
    const { artifact, upload } = await newArtifact(world);
    await put(upload, world.picture);
    return { id: artifact.id };
  },

  'GET /v1/hosted/{token}': hosted(['document_verification'], 'consent'),
  'POST /v1/hosted/{token}/consent': hosted(['document_verification'], 'consent'),
  'POST /v1/hosted/{token}/document': hosted(
    ['document_verification'],
    'document',
    ({ picture }) => ({ file: picture }),
  ),
  'POST /v1/hosted/{token}/selfie': hosted(['selfie'], 'selfie', ({ picture }) => ({
    file: picture,
  })),
  'POST /v1/hosted/{token}/liveness': hosted(['liveness'], 'liveness'),
  'POST /v1/hosted/{token}/liveness/skip': hosted(['liveness'], 'liveness'),
  // No moves were asked for, so the handler refuses it before it would load the face models.
  'POST /v1/hosted/{token}/liveness/frames': hosted(['liveness'], 'liveness', ({ picture }) => ({
    body: { frames: Array(5).fill(picture.toString('base64')) },
  })),

  'POST /v1/webhooks/endpoints': withRoomForEndpoint,
  'POST /api/v1/identity/webhooks/endpoints': withRoomForEndpoint,
  'DELETE /v1/webhooks/endpoints/{endpoint_id}': newEndpoint,
  'DELETE /api/v1/identity/webhooks/endpoints/{id}': newEndpoint,
  'POST /api/v1/identity/webhooks/deliveries/{id}/replay': async ({ identity, ids }) => {
    await identity.post(`/webhooks/endpoints/${ids['webhooks/endpoints']}/activate`).expect(200);
  },
  'POST /api/v1/identity/webhooks/endpoints/{id}/test': newEndpoint,

  'PUT /api/v1/identity/providers/{name}': ({ url }) => ({ body: { appId: 'a', baseUrl: url } }),
  'POST /api/v1/identity/wallet/funding-intents': () => ({ body: FUNDING }),
  'POST /api/v1/identity/wallet/funding-intents/{id}/cancel': async ({ tenant }) => ({
    id: (await tenant.post('/identity/wallet/funding-intents', FUNDING).expect(201)).body.data.id,
  }),
};
