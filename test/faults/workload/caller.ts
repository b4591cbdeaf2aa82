import { setTimeout as sleep } from 'node:timers/promises';

/** It only ends a hang: it measures no speed. */
const HANG_MS = 30_000;
const RETRY_MS = 200;

export const CUT_OFF = 'cut off';
const HUNG = 'hung';

/** Calls as the manual says to, behind a load balancer, and keeps a record of every attempt. */
export class Caller {
  /** Each is `{ kind, instance, sentAt }`, and once it ends has `endedAt` and `outcome` too. */
  attempts = [];
  private turn = 0;
  private isClosed = false;

  constructor(private instances) {}

  /** Sends `request(url)` until there is an answer that does not ask for the same again. */
  async insist(kind, request) {
    while (!this.isClosed) {
      const instance = this.nextInstance();
      const response = instance && (await this.attempt(kind, instance, request));
      if (response && response.status < 500 && response.body.code !== 'in_progress')
        return response;
      await sleep(RETRY_MS);
    }
    throw new Error(`A ${kind} call was never answered.`);
  }

  /** The body of an answer that must be a success. */
  async succeed(kind, request) {
    const { ok, status, text, body } = await this.insist(kind, request);
    if (!ok) throw new Error(`A ${kind} call got ${status}: ${text}`);
    return body;
  }

  /** The attempts that were sent after that time, and have ended. */
  since(time, kind) {
    return this.attempts.filter((one) => one.kind === kind && one.sentAt > time && one.outcome);
  }

  get inFlight() {
    return this.attempts.filter(({ outcome }) => !outcome);
  }

  close() {
    this.isClosed = true;
  }

  private nextInstance() {
    const up = this.instances.filter(({ url }) => url);
    return up[this.turn++ % up.length];
  }

  private async attempt(kind, instance, request) {
    const { url } = instance;
    const attempt = { kind, instance, sentAt: performance.now() };
    this.attempts.push(attempt);
    try {
      const response = await request(url).timeout(HANG_MS);
      const { code, requestId } = response.body;
      const retryAfter = response.headers['retry-after'];
      Object.assign(attempt, { outcome: response.status, code, requestId, retryAfter });
      return response;
    } catch (error) {
      const wasKilled = instance.url !== url;
      attempt.outcome = error.timeout ? HUNG : wasKilled ? CUT_OFF : error.message;
      return undefined;
    } finally {
      attempt.endedAt = performance.now();
    }
  }
}
