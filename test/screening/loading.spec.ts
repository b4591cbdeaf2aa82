import { once } from 'node:events';
import http from 'node:http';
import { eventually } from '../support/eventually.js';
import { importList, importUn, listFile, SANCTIONED, search, unXml } from '../support/lists.js';
import { party, payment, times } from '../support/payments.js';
import { useProduct } from '../support/product.js';
import { runCommand } from '../support/server.js';

const NEWCOMER = { id: 2, name: 'Ilvane Thordrecht' };
const CROWD = times(40, (index) => ({ id: 100 + index, name: `Filler Number${index}` }));

const names = async (client, name) => (await search(client, name)).data.map((hit) => hit.name);
const pay = (tenant, name, url?) =>
  tenant.decide(payment({ receiver: party(undefined, { name }) }), { url });
const status = async (tenant, key) =>
  (await tenant.read('/screening/lists')).data.find((list) => list.key === key);

describe('from files', () => {
  const product = useProduct({ instances: 2 });
  let tenant;
  beforeAll(async () => (tenant = await product.register()));

  test('with no list, every answer reports a gap, and no alert opens for it', async () => {
    const gaps = [{ check: 'sanctions' }, { check: 'pep' }];
    expect(await search(tenant, SANCTIONED.name)).toMatchObject({ data: [], coverageGaps: gaps });
    expect(await pay(tenant, SANCTIONED.name)).toMatchObject({
      decision: 'ALLOW',
      coverageGaps: gaps,
    });
    expect(await tenant.read('/screening/lists')).toMatchObject({
      data: [],
      coverageGaps: [...gaps, { check: 'wallet' }],
    });
    expect(await tenant.read('/alerts')).toEqual([]);
  });

  test('when the command ends, every running instance screens with the list', async () => {
    const output = await importUn(product, [SANCTIONED, ...CROWD]);
    expect(output).toContain('un: version 1, 41 entries (41 added, 0 changed, 0 removed)');
    expect(output).toContain('In force on 2 of 2 running instances.');
    for (const { url } of product.servers) {
      expect(await pay(tenant, SANCTIONED.name, url)).toMatchObject({
        decision: 'REVIEW',
        coverageGaps: [{ check: 'pep' }],
      });
    }
    expect(await status(tenant, 'un')).toMatchObject({
      entryCount: 41,
      version: 1,
      stale: false,
      refusal: null,
    });
    expect((await product.run('lists', 'status')).stdout).toContain('41 entries');
  });

  test('the same file again makes no version', async () => {
    expect(await importUn(product, [SANCTIONED, ...CROWD])).toContain('unchanged');
    expect((await search(tenant, 'anyone')).listVersion).toBe(1);
  });

  test('a load logs what it added, changed and removed, and a past hit keeps its edition', async () => {
    const [hit] = (await search(tenant, SANCTIONED.name)).data;
    await importUn(product, [{ ...SANCTIONED, alias: 'Zolt Brakov' }, NEWCOMER, ...CROWD.slice(1)]);
    const [load] = (await tenant.read('/screening/loads')).data;
    expect(load).toMatchObject({
      status: 'APPLIED',
      version: 2,
      source: 'un.xml',
      added: 1,
      changed: 1,
      removed: 1,
    });
    const changes = (await tenant.read(`/screening/loads/${load.id}/changes`)).data;
    expect(changes.map(({ name, change }) => `${change} ${name}`).sort()).toEqual([
      `ADDED ${NEWCOMER.name}`,
      `CHANGED ${SANCTIONED.name}`,
      'REMOVED Filler Number0',
    ]);
    expect(await names(tenant, SANCTIONED.name)).toEqual([SANCTIONED.name]);
    expect((await tenant.read(`/screening/entries/${hit.watchlistId}`)).data).toMatchObject({
      state: 'CHANGED',
      names: [{ text: SANCTIONED.name, kind: 'primary' }],
      birthDates: [{ from: SANCTIONED.born, to: SANCTIONED.born }],
    });
  });

  const intruder = { id: 3, name: 'Osric Vandermolen' };
  const big = unXml([
    intruder,
    ...times(900, (index) => ({ id: 1000 + index, name: `Extra Number${index}` })),
  ]);
  test.each([
    ['empty', '', /empty/i],
    ['without entries', unXml([]), /lists nobody/],
    ['cut short', big.slice(0, -2000), /cut short/],
    ['much smaller', unXml([intruder]), /much smaller.*1 entries against 41/],
    ['older', unXml([intruder, ...CROWD], '2020-01-01T00:00:00Z'), /before the list in force/],
    ['an error page', '<!DOCTYPE html><html><body>403</body></html>', /web page|HTML/],
  ])(
    'a file that is %s is refused with the reason, and the old list stays',
    async (_name, content, reason) => {
      const { code, stderr } = await product.run('lists', 'import', listFile('un.xml', content));
      expect([code, stderr]).toEqual([1, expect.stringMatching(reason)]);
      expect((await tenant.read('/screening/loads')).data[0]).toMatchObject({
        status: 'REFUSED',
        reason: expect.stringMatching(reason),
      });
      expect(await names(tenant, NEWCOMER.name)).toEqual([NEWCOMER.name]);
      expect(await names(tenant, intruder.name)).toEqual([]);
      expect(await product.sql('SELECT id FROM list_entries WHERE added_in IS NULL')).toEqual([]);
    },
  );

  test('--force takes a smaller and older file, which then shows as stale', async () => {
    await importList(product, 'un.xml', unXml([intruder], '2020-01-01T00:00:00Z'), '--force');
    expect(await names(tenant, NEWCOMER.name)).toEqual([]);
    expect(await status(tenant, 'un')).toMatchObject({ entryCount: 1, stale: true });
  });

  test('a plain CSV is loaded by its mapped columns, survives a restart, and can be removed', async () => {
    const flags = ['--list', 'nigsac', '--column', 'name=Who', '--column', 'dateOfBirth=Since'];
    await importList(product, 'any.csv', 'Who;Since\nBórís Ekwuẹmẹzia;1970-02-03\n', ...flags);
    const { url } = await product.startInstance();
    expect((await pay(tenant, 'Boris Ekwuemezia', url)).watchlistHits).toMatchObject([
      { list: 'nigsac', listType: 'SANCTIONS' },
    ]);
    expect((await product.run('lists', 'remove', 'nigsac')).code).toBe(0);
    expect((await pay(tenant, 'Boris Ekwuemezia', url)).watchlistHits).toEqual([]);
    expect(await product.run('lists', 'remove', 'nigsac')).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('no list'),
    });
  });
});

describe('from their publishers', () => {
  let answers = [];
  let requests = 0;
  const publisher = http.createServer((_request, response) => {
    requests++;
    (answers.length > 1 ? answers.shift() : answers[0])(response);
  });
  const product = useProduct({
    settings: async () => {
      await once(publisher.listen(0, '127.0.0.1'), 'listening');
      return {
        LIST_SOURCES: `un=http://127.0.0.1:${publisher.address().port}/un.xml?token=secret`,
      };
    },
  });
  afterAll(() => publisher.close());
  let tenant;
  beforeAll(async () => (tenant = await product.register()));

  const send = (body) => (response) => response.end(body);
  const fail = (code) => (response) => response.writeHead(code).end();
  const breakOff = (response) => {
    response.writeHead(200, { 'content-length': 100_000 });
    response.write(unXml([NEWCOMER]), () => response.destroy());
  };

  test('nothing is fetched until asked, and a passing fault is tried again', async () => {
    expect(requests).toBe(0);
    answers = [fail(500), send(unXml([SANCTIONED], '2020-01-01T00:00:00Z'))];
    expect((await product.run('lists', 'update')).code).toBe(0);
    expect(await names(tenant, SANCTIONED.name)).toEqual([SANCTIONED.name]);
    expect(await status(tenant, 'un')).toMatchObject({ stale: false });
    expect(await product.dump()).not.toContain('token=secret');
  });

  test.each([
    ['empty', send(''), /empty/i],
    ['cut short', breakOff, /cut short/],
    ['forbidden', fail(403), /answered 403/],
    ['another list', send('name\nSomeone Else\n'), /not the un list/],
  ])(
    'a download that is %s leaves the list in force, and the failure shows',
    async (_name, answer, reason) => {
      answers = [answer];
      expect(await product.run('lists', 'update', 'un')).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(reason),
      });
      expect(await status(tenant, 'un')).toMatchObject({
        entryCount: 1,
        refusal: expect.stringMatching(reason),
      });
      expect(await names(tenant, SANCTIONED.name)).toEqual([SANCTIONED.name]);
    },
  );

  test('on a schedule, one of the instances downloads it, once', async () => {
    answers = [send(unXml([SANCTIONED, NEWCOMER]))];
    requests = 0;
    await Promise.all(times(2, () => product.startInstance({ LIST_UPDATE_HOURS: '24' })));
    await eventually(async () =>
      expect(await names(tenant, NEWCOMER.name)).toEqual([NEWCOMER.name]),
    );
    expect([requests, (await status(tenant, 'un')).refusal]).toEqual([1, null]);
  });

  test('an unknown source is named', async () => {
    const { code, stderr } = await runCommand(['lists', 'status'], {
      ...product.settings,
      LIST_SOURCES: 'ofca',
    });
    expect([code, stderr]).toEqual([1, expect.stringContaining('LIST_SOURCES names ofca')]);
  });
});
