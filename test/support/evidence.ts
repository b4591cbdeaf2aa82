import { hash } from 'node:crypto';
import request from 'supertest';
import { eventually } from './eventually.js';
import { turnedHead } from './faces.js';
import { kyc } from './identity.js';

export async function openSession(identity, checks, individual = {}, more = {}) {
  const body = kyc(checks, { bvn: undefined, ...individual }, { flow_mode: 'hosted', ...more });
  return (await identity.post('/sessions/kyc', body).expect(201)).body;
}

export async function register(identity, { verification_id }, bytes, details = {}) {
  const body = {
    artifact_type: 'document_image',
    sha256_digest: hash('sha256', bytes),
    ...details,
  };
  return (await identity.post(`/verifications/${verification_id}/artifacts`, body).expect(201))
    .body;
}

export async function put({ uploadUrl, method, headers }, bytes) {
  return (await fetch(uploadUrl, { method, headers, body: bytes })).status;
}

export function complete(identity, { id }, body?) {
  return identity.post(`/artifacts/${id}/complete-upload`, body);
}

export async function upload(identity, verification, bytes, details = {}) {
  const { artifact, upload: target } = await register(identity, verification, bytes, details);
  expect(await put(target, bytes)).toBe(200);
  return (await complete(identity, artifact).expect(200)).body.data;
}

/** The artifact, once it matches. */
export function reaches(identity, { id }, expected) {
  return eventually(async () => {
    const { data } = await identity.read(`/artifacts/${id}`);
    expect(data).toMatchObject(expected);
    return data;
  });
}

/** Does what the hosted page does. */
export class Visitor {
  constructor(private hostedUrl) {}

  send(method, path = '') {
    const { origin, pathname } = new URL(this.hostedUrl);
    return request(origin)[method](pathname.replace('/verify/', '/v1/hosted/') + path);
  }

  async post(path, body?) {
    return (await this.send('post', path).send(body).expect(200)).body;
  }

  arrivesAt(step) {
    return eventually(async () => {
      const { body } = await this.send('get').expect(200);
      expect(body.step).toBe(step);
      return body;
    });
  }

  /** `frameOf` gives the picture for each move that is asked for. */
  async turnHead(person, frameOf = (move) => turnedHead(person, move)) {
    const { moves } = await this.post('/liveness');
    const frames = await Promise.all(moves.map(frameOf));
    return this.post('/liveness/frames', {
      frames: frames.map((frame) => frame.toString('base64')),
    });
  }
}
