import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { FakeDojah, sendJson } from '../../support/fake-providers.js';
import { ALLOW_LOOPBACK } from '../../support/receiver.js';
import { runCommand } from '../../support/server.js';
import { CallbackReceiver } from './callback-receiver.js';
import { Instance } from './instance.js';
import { Postgres } from './postgres.js';
import { Redis } from './redis.js';

/** A verification holds its price for this long, so that a fault finds money reserved. */
const PROVIDER_DELAY_MS = 400;
export const FAILING_BVN = '22299999999';

const SETTINGS = {
  ...ALLOW_LOOPBACK,
  // Many small commits keep a run under way for long enough to be interrupted.
  IMPORT_BATCH_ROWS: '20',
  VERIFICATION_DEADLINE_SECONDS: '3',
  LOG_LEVEL: 'error',
};

/** Two instances and all that they talk to, each on loopback and started here. */
export class Rig {
  postgres = new Postgres();
  redis = new Redis();
  receiver = new CallbackReceiver();
  provider = new FakeDojah();
  instances = [];
  settings;

  constructor(public usesRedis) {}

  async start() {
    await this.postgres.create();
    if (this.usesRedis) await this.redis.create();
    await this.receiver.start();
    await this.startProvider();
    this.settings = {
      ...SETTINGS,
      DATA_DIR: fs.mkdtempSync(path.join(os.tmpdir(), 'maigadi-faults-')),
      DATABASE_URL: this.postgres.url,
      REDIS_URL: this.redis.url,
      MASTER_KEY: randomUUID(),
    };
    this.instances = [new Instance(this.settings), new Instance(this.settings)];
    await Promise.all(this.instances.map((instance) => instance.start()));
  }

  async run(...args) {
    expect(await runCommand(args, this.settings)).toMatchObject({ code: 0 });
  }

  async destroy() {
    await Promise.all(this.instances.map((instance) => instance.kill()));
    await this.redis.stop();
    await this.postgres.destroy();
    if (this.settings) fs.rmSync(this.settings.DATA_DIR, { recursive: true, force: true });
  }

  private async startProvider() {
    const { provider } = this;
    provider.respond = (response, request) => {
      const isDown = request.inputs.bvn === FAILING_BVN;
      const answer = isDown ? [424, { error: 'Registry down' }] : provider.answer(request);
      setTimeout(() => sendJson(response, ...answer), PROVIDER_DELAY_MS);
    };
    await provider.start();
  }
}
