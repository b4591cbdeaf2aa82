import { randomUUID } from 'node:crypto';
import { Redis as Connection } from 'ioredis';
import { startProgram } from '../../support/services.js';
import { lastingPort } from './lasting-port.js';

const WAIT_FOR_JOB_MS = 60_000;

const COUNT_JOBS = `
  local jobs = 0
  for _, key in ipairs(redis.call('KEYS', ARGV[1])) do jobs = jobs + redis.call('LLEN', key) end`;

/** It keeps nothing on disk, so it always comes back empty. */
export class Redis {
  url;
  stop = async () => {};
  private password = randomUUID();
  private port;

  async create() {
    this.port = await lastingPort();
    this.url = `redis://:${this.password}@127.0.0.1:${this.port}`;
    await this.start();
  }

  async start() {
    const address = ['--bind', '127.0.0.1', '--port', String(this.port)];
    this.stop = await startProgram('redis-server', {
      args: [...address, '--requirepass', this.password, '--save', ''],
      checkReady: () => this.session((redis) => redis.ping()),
    });
  }

  countRunningJobs() {
    return this.session((redis) => redis.eval(`${COUNT_JOBS} return jobs`, 0, '*:active'));
  }

  /** Empties it at an instant when that queue has jobs that no worker has, and gives how many. */
  emptyUnder(queue) {
    const script = `${COUNT_JOBS} if jobs > 0 then redis.call('FLUSHALL') end return jobs`;
    return this.session(async (redis) => {
      const deadline = Date.now() + WAIT_FOR_JOB_MS;
      let lost = 0;
      // A job waits for only a millisecond or so, which leaves no time to pause.
      while (lost === 0 && Date.now() < deadline)
        lost = await redis.eval(script, 0, `*:${queue}:wait`);
      return lost;
    });
  }

  private async session(work) {
    const redis = new Connection(this.url, { lazyConnect: true, retryStrategy: () => null });
    try {
      await redis.on('error', () => {}).connect();
      return await work(redis);
    } finally {
      redis.disconnect();
    }
  }
}
