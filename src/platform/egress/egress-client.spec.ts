import { promisify } from 'node:util';
import { Receiver } from '../../../test/support/receiver.js';
import { AnswerTooLarge, EgressClient, NoAnswerInTime, publicOnlyLookup } from './egress-client.js';

// The resolver is a stand-in, and no connection is opened.
function lookUp(...addresses) {
  const lookup = publicOnlyLookup(async () => addresses.map((address) => ({ address, family: 4 })));
  return promisify(lookup)('hooks.example', { all: true });
}

test('a name is refused if any of its addresses is not public', async () => {
  await expect(lookUp('102.89.0.1')).resolves.toEqual([{ address: '102.89.0.1', family: 4 }]);
  await expect(lookUp('102.89.0.1', '127.0.0.1')).rejects.toThrow('public address');
  await expect(lookUp()).rejects.toThrow('public address');
});

describe('send', () => {
  let server;
  beforeEach(async () => (server = await new Receiver().start()));

  function send(request = {}, egressAllowHosts = ['127.0.0.1']) {
    return new EgressClient({ egressAllowHosts }).send({
      method: 'GET',
      url: `http://127.0.0.1:${server.port}/`,
      headers: {},
      signal: new AbortController().signal,
      maxBytes: 4,
      ...request,
    });
  }

  test('gives the status and body, and follows no redirect', async () => {
    server.respond = (response) => response.writeHead(302, { location: '/next' }).end('away');
    const { status, body } = await send({ method: 'POST', body: 'hello' });
    expect([status, String(body)]).toEqual([302, 'away']);
    expect(server.requests.map(({ bytes }) => String(bytes))).toEqual(['hello']);
  });

  test('refuses a private host that the operator has not listed', async () => {
    await expect(send({}, [])).rejects.toThrow('must be a public address');
    expect(server.requests).toEqual([]);
  });

  test('stops reading at the first byte too many', async () => {
    server.respond = (response) => response.write('12345');
    await expect(send()).rejects.toThrow(AnswerTooLarge);
  });

  test('gives up on a body that stalls', async () => {
    server.respond = (response) => response.write('1');
    await expect(send({ signal: AbortSignal.timeout(200) })).rejects.toThrow(NoAnswerInTime);
  });

  test('does not take a part of a body for the whole', async () => {
    server.respond = (response) => response.write('1', () => response.destroy());
    await expect(send()).rejects.toThrow();
  });

  test('unlike post, which does not wait for a body', async () => {
    server.respond = (response) => response.writeHead(202).write('1');
    const client = new EgressClient({ egressAllowHosts: ['127.0.0.1'] });
    await expect(client.post(`http://127.0.0.1:${server.port}/`, {}, '')).resolves.toEqual({
      status: 202,
    });
  });
});
