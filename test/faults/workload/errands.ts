import { setTimeout as sleep } from 'node:timers/promises';
import { BVN, kyc } from '../../support/identity.js';
import { csvOf, IMPORTS, upload } from '../../support/imports.js';
import { party, times } from '../../support/payments.js';
import { Client } from '../../support/tenant.js';
import { FAILING_BVN } from '../rig/rig.js';
import { drawPayment } from './payments.js';

const ROWS_IN_FILE = 600;
const UNKNOWN_BVN = '00000000000';
const POLL_MS = 200;
const DECISION_BY_STATUS = { FALSE_POSITIVE: 'ALLOW', RESOLVED: 'BLOCK' };

/** What a tenant does. Each errand writes what it sent, and what it was told, into the journal. */
export class Errands {
  journal = { payments: [], settlements: [], imports: [], verifications: [], ruleIds: [] };

  constructor(
    private caller,
    private tenant,
    private identity,
  ) {}

  async pay(random, id, details = {}) {
    const body = drawPayment(random, id, details);
    const entry = { body, answers: [await this.submit(body)] };
    this.journal.payments.push(entry);
    return entry.answers[0];
  }

  /** As a caller would who lost an answer, perhaps several faults ago. */
  async payAgain(random) {
    const entry = random.pick(this.journal.payments);
    if (entry) entry.answers.push(await this.submit(entry.body));
  }

  async holdAndSettle(random, id) {
    // Parties with no past, whom no control would block outright.
    const parties = { sender: party(`${id}-from`), receiver: party(`${id}-to`) };
    const { transactionId, decision } = await this.pay(random, id, { channel: 'USSD', ...parties });
    expect(decision).toBe('REVIEW');
    if (random.chance(0.2)) return;

    const [alert] = await this.asMember('get', `/alerts?transactionId=${transactionId}`);
    const status = random.pick(Object.keys(DECISION_BY_STATUS));
    const closing = await this.caller.insist('member', (url) =>
      this.member(url).patch(`/alerts/${alert.id}`, { status }),
    );
    // It is 409 if an attempt whose answer was lost has closed it.
    expect([200, 409]).toContain(closing.status);
    const settlement = { transactionId, alertId: alert.id, decision: DECISION_BY_STATUS[status] };
    this.journal.settlements.push(settlement);
  }

  async importFile(random, id) {
    const rows = times(ROWS_IN_FILE, (row) => drawPayment(random, `${id}-${row}`));
    const { uploadToken } = await this.caller.succeed('upload', (url) =>
      upload(this.member(url), csvOf(rows)),
    );
    let run = (await this.asMember('post', `${IMPORTS}/runs`, { uploadToken })).data;
    this.journal.imports.push({ uploadId: uploadToken, runId: run.id, rows });
    while (run.completedAt === null) {
      await sleep(POLL_MS);
      run = (await this.asMember('get', `${IMPORTS}/${run.id}`)).data;
    }
  }

  async verify(random, id) {
    const bvn = random.pick([BVN, BVN, UNKNOWN_BVN, FAILING_BVN]);
    const body = kyc(['bvn'], { bvn }, { external_ref: id });
    const answer = await this.caller.succeed('verification', (url) =>
      this.identity.post('/verifications/kyc', body, { key: id, url }),
    );
    this.journal.verifications.push(answer);
  }

  /** It is audited, and while the rule is on, each instance must index one more field. */
  async tryRule(random, name) {
    const velocityCheck = { field: 'receiver.bankCode', windowSeconds: 60, maxCount: 1_000 };
    const rule = { name, description: 'Never fires', severity: 1, conditions: [], velocityCheck };
    const { id } = (await this.asMember('post', '/rules', rule)).data;
    this.journal.ruleIds.push(id);
    if (!random.chance(0.2)) return;
    for (const status of ['ACTIVE', 'INACTIVE']) {
      await this.asMember('patch', `/rules/${id}/status`, { status });
      await sleep(POLL_MS);
    }
  }

  private submit(body) {
    return this.caller.succeed('payment', (url) => this.tenant.submit(body, { key: body.id, url }));
  }

  private member(url) {
    return new Client(url, this.tenant.cookie);
  }

  private asMember(method, path, body?) {
    return this.caller.succeed('member', (url) => this.member(url).send(method, path, body));
  }
}
