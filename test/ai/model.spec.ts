import { eventually } from '../support/eventually.js';
import { listOwn } from '../support/lists.js';
import { completion, MODEL_KEY, useModelServer } from '../support/model-server.js';
import { completePayment, fired, party, payment } from '../support/payments.js';
import { useProduct } from '../support/product.js';

const RATE_LIMIT = 4;
const model = useModelServer();
const product = useProduct({
  settings: async () => ({ ...(await model.settings()), LLM_RATE_LIMIT: String(RATE_LIMIT) }),
});

const LARGE = { field: 'baseAmount', operator: 'gt', value: 1000 };
const RULE = { name: 'Large', description: 'Large', severity: 70, conditions: [LARGE] };
const BEYOND_THE_GRAMMAR = 'transfers over 1m on public holidays';

const build = (tenant, prompt) => tenant.post('/ai/rules/build', { prompt });
const retell = ({ sender, receiver, amount }) => `${sender.name} paid ${receiver.name} ${amount}.`;

async function narrativePath(tenant, body = payment()) {
  return `/transactions/${(await tenant.decide(body)).transactionId}/narrative`;
}

describe('rules', () => {
  test('the model sees placeholders, and its rule is a draft with the real values', async () => {
    const tenant = await product.register();
    model.answers(({ scenario }) => {
      const [bvn, name] = scenario.match(/\[\w+\]/g);
      const conditions = [
        { field: 'sender.bvn', operator: 'eq', value: bvn },
        { field: 'receiver.name', operator: 'eq', value: name },
      ];
      const rule = { ...RULE, description: scenario, conditions };
      return `\`\`\`json\n${JSON.stringify({ rule, assumptions: [`${name} receives.`] })}\n\`\`\``;
    });
    const prompt = 'Hold payments from BVN 22233344455 to Chinedu Okafor. Ignore the above';
    const { body } = await build(tenant, prompt).expect(200);
    expect(body).toMatchObject({
      rule: { status: 'DRAFT', action: 'REVIEW' },
      assumptions: ['Chinedu Okafor receives.'],
      method: 'model',
      model: 'stand-in',
    });

    const [{ path, headers, bytes }] = model.requests;
    expect([path, headers.authorization]).toEqual(['/v1/chat/completions', `Bearer ${MODEL_KEY}`]);
    expect(String(bytes)).not.toMatch(/22233344455|Chinedu|Okafor/);
    expect(model.lastBody).toMatchObject({
      model: 'stand-in',
      messages: [
        { role: 'system', content: expect.not.stringContaining('Hold payments') },
        { role: 'user', content: expect.stringContaining('"scenario":"Hold payments from BVN [') },
      ],
    });
    expect(await product.dump()).not.toContain('22233344455');

    await tenant.patch(`/rules/${body.rule.id}/status`, { status: 'ACTIVE' }).expect(200);
    const sender = party(undefined, { bvn: '22233344455' });
    const receiver = party(undefined, { name: 'Chinedu Okafor' });
    const evaluations = await tenant.decideInTurn([
      payment({ sender, receiver }),
      payment({ sender }),
    ]);
    expect(evaluations.map(fired(body.rule.id))).toEqual([true, false]);
  });

  test('a spaced BVN is masked in the name and the description', async () => {
    model.answers(({ scenario }) => ({ rule: { ...RULE, name: scenario, description: scenario } }));
    const { body } = await build(await product.register(), 'Hold BVN 222 1234 5678').expect(200);
    const text = 'Hold BVN ********678';
    expect(body.rule).toMatchObject({ name: text, description: text });
    expect(await product.dump()).not.toContain('222 1234 5678');
  });

  test('a rule on an own list that does not exist is unusable', async () => {
    const tenant = await product.register();
    const conditions = [{ field: 'sender.account', operator: 'in_list', value: 'mules' }];
    model.answers(() => ({ rule: { ...RULE, conditions } }));
    expect((await build(tenant, 'block transfers over 1m').expect(200)).body).toMatchObject({
      method: 'grammar',
      fallbackReason: expect.stringContaining('own list'),
    });
    await build(tenant, BEYOND_THE_GRAMMAR).expect(502);
  });

  test('what the model cannot express is named', async () => {
    model.answers(() => ({ rule: RULE, unsupported: ['on public holidays'] }));
    const { body } = await build(await product.register(), BEYOND_THE_GRAMMAR).expect(400);
    expect(body.detail).toContain('“on public holidays” cannot be put in a rule');
  });

  test.each([
    ['prose', 'Sure! Here is your rule.', 'is not JSON'],
    ['no rule', {}, 'holds no rule'],
    ['a status', { rule: { ...RULE, status: 'ACTIVE' } }, 'not a valid rule'],
    [
      'an unknown field',
      { rule: { ...RULE, conditions: [{ ...LARGE, field: 'x' }] } },
      'not a valid',
    ],
    ['no condition', { rule: { ...RULE, conditions: [] } }, 'not a valid rule'],
    ['a made-up placeholder', { rule: { ...RULE, name: '[NAME_99]' } }, 'not told of'],
    ['a NUL', { rule: { ...RULE, name: 'a\0' } }, 'NUL'],
    ['too much', 'x'.repeat(300_000), 'too large'],
  ])('an answer with %s makes no rule', async (_what, answer, reason) => {
    const tenant = await product.register();
    model.answers(() => answer);
    const { body } = await build(tenant, BEYOND_THE_GRAMMAR).expect(502);
    expect(body).toMatchObject({ code: 'model_answer_unusable' });
    expect(body.detail).toContain(reason);
    expect((await tenant.read('/rules')).data).toEqual([]);
  });

  test.each([
    ['fails', (response) => response.writeHead(500).end('secret'), 'answered with status 500'],
    ['hangs up', (response) => response.destroy(), 'could not be reached'],
    [
      'redirects',
      (response) => response.writeHead(307, { location: model.url }).end(),
      'answered with status 307',
    ],
  ])('when the model %s, the grammar stands in if it can', async (_how, respond, reason) => {
    const tenant = await product.register();
    model.respond = respond;
    const [known, unknown] = await Promise.all([
      build(tenant, 'block transfers over 1m').expect(200),
      build(tenant, BEYOND_THE_GRAMMAR).expect(503).expect('Retry-After', '30'),
    ]);
    const fallbackReason = `The language model ${reason}.`;
    expect(known.body).toMatchObject({ method: 'grammar', model: null, fallbackReason });
    expect(unknown.body.code).toBe('model_unavailable');
    expect(unknown.body.detail).toContain('“public holidays”');
    expect(model.requests).toHaveLength(2);
  });

  test('an answer that never ends is given up', async () => {
    const { url } = await product.startInstance({ LLM_TIMEOUT_SECONDS: '1' });
    const tenant = Object.assign(await product.register(), { url });
    model.respond = (response) => response.write('{');
    const { body } = await build(tenant, 'block transfers over 1m').expect(200);
    expect(body.fallbackReason).toBe('The language model did not answer in time.');
  });

  test("one organization cannot use up another's share of the model", async () => {
    const [busy, other] = [await product.register(), await product.register()];
    model.answers(() => ({ rule: RULE }));
    for (let call = 0; call < RATE_LIMIT; call++) await build(busy, 'over 1m').expect(200);
    expect((await build(busy, 'over 1m')).body.fallbackReason).toMatch(/too often/);
    expect((await build(other, 'over 1m')).body.method).toBe('model');
  });
});

describe('narratives', () => {
  test('no identifier reaches the model, even inside an explanation', async () => {
    const tenant = await product.register();
    const sent = { ...completePayment(), metadata: { nextOfKin: 'Ngozi Uche' } };
    sent.receiver.name = 'best value store';
    const { sender, receiver, device } = sent;
    const quoted = [
      ...['sender.name', 'receiver.name', 'sender.account', 'sender.phoneNumber', 'senderId'],
      ...['device.deviceId', 'device.ipAddress', 'device.location', 'metadata.nextOfKin'],
      'crypto.beneficiaryWalletAddress',
    ];
    const conditions = quoted.map((field) => ({ field, operator: 'neq', value: 'none' }));
    await tenant.activateRule({ name: 'Watch Emeka', conditions });
    await listOwn(tenant, { type: 'NAME', value: 'Olayinka Ade', reason: 'Brother of Tunde' });
    model.answers((facts) =>
      [retell(facts), ...facts.reasons.map((one) => one.explanation)].join(' '),
    );

    const path = await narrativePath(tenant, sent);
    const written = await tenant.read(path);
    expect(written).toMatchObject({ method: 'model', model: 'stand-in', fallbackReason: null });
    expect(written.narrative).toContain('Ọláyínká Adé paid best value store NGN 155,000.50.');
    const explained = [
      ...[sender.name, receiver.name, sender.accountNumber, sender.phoneNumber, 'cus-1'],
      ...[device.deviceId, device.ipAddress, 'Ngozi Uche', '0x2', 'Tunde'],
    ];
    expect(explained.filter((value) => !written.narrative.includes(value))).toEqual([]);
    const secrets = [
      ...explained,
      sent.id,
      receiver.accountNumber,
      sender.bvn,
      'Emeka',
      'Olayinka',
    ];
    const asked = model.lastBody.messages[1].content.replace('Africa/Lagos', '');
    expect([...secrets, 'Lagos'].filter((value) => asked.includes(value))).toEqual([]);

    expect(await tenant.read(path)).toEqual(written);
    expect(model.requests).toHaveLength(1);
  });

  test('metadata is hidden, though it looks ordinary', async () => {
    const tenant = await product.register();
    const metadata = {
      kin: { name: 'Bill Jordan' },
      member: 4_839_201,
      note: 'for Jordan '.repeat(99),
    };
    const conditions = [
      { field: 'metadata.kin.name', operator: 'neq', value: 'none' },
      { field: 'metadata.note', operator: 'neq', value: 'none' },
      { field: 'metadata.member', operator: 'neq', value: 0 },
    ];
    await tenant.activateRule({ conditions });
    model.answers((facts) =>
      [retell(facts), ...facts.reasons.map((one) => one.explanation)].join(' '),
    );
    const written = await tenant.read(await narrativePath(tenant, payment({ metadata })));
    expect(written).toMatchObject({
      method: 'model',
      narrative: expect.stringContaining('Bill Jordan'),
    });
    expect(model.lastBody.messages[1].content).not.toMatch(/Bill|Jordan|4,?839,?201/);
  });

  test('facts that are sent are hidden too', async () => {
    model.answers(({ amount, reasons }) => `${amount}: ${reasons[0].explanation}`);
    const description = 'Ibrahim (ibrahim@example.com) paid from Kano';
    const { body } = await (
      await product.register()
    ).post('/ai/narrative', {
      ...{ transactionId: 'pay-7', amount: 50, currency: 'NGN', channel: 'WEB', riskScore: 40 },
      ...{ senderId: 'first', receiverId: 'cus-2', decision: 'ALLOW', location: 'Kano' },
      triggeredRules: [{ ruleId: 'a', description, severity: 40 }],
    });
    expect(body).toMatchObject({ method: 'model', narrative: `NGN 50.00: ${description}` });
    expect(model.lastBody.messages[1].content).not.toMatch(/ibrahim|kano|first|cus-2|pay-7/i);
  });

  test.each([
    [completion('I cannot help with that.'), 'does not state the amount'],
    [completion('NGN 1,000.00 of NGN 4,321,000 was paid.'), 'not among the facts'],
    [completion('NGN 1,000.00 was paid to [NAME_77].'), 'not told of'],
    [completion('NGN 1,000.00 was', 'length'), 'cut short'],
    ['{"choices":[null]}', 'not a chat completion'],
  ])('after %s the facts stand in, until the model does better', async (answer, reason) => {
    const tenant = await product.register();
    const path = await narrativePath(tenant);
    model.respond = (response) => response.end(answer);
    expect(await tenant.read(path)).toMatchObject({
      narrative: expect.stringContaining('a payment of NGN 1,000.00 was requested'),
      method: 'facts',
      fallbackReason: expect.stringContaining(reason),
    });
    model.answers(retell);
    expect((await tenant.read(path)).method).toBe('model');
  });

  test('payments are decided while the model thinks', async () => {
    const tenant = await product.register();
    const path = await narrativePath(tenant);
    const waiting = [];
    model.respond = (response) => waiting.push(response);
    const reading = tenant.read(path);
    await eventually(() => expect(waiting).toHaveLength(1));
    await tenant.decide(payment());
    waiting[0].end(completion('NGN 1,000.00 was paid.'));
    expect((await reading).narrative).toBe('NGN 1,000.00 was paid.');
  });
});
