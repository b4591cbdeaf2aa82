import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Settings } from '../platform/config/settings.js';
import { FieldCipher } from '../platform/crypto/field-cipher.js';
import { Database } from '../platform/database/database.js';
import { ApiError } from '../platform/http/api-error.js';
import type { Origin } from '../platform/http/origin.js';
import { networkOf } from '../platform/network/address-range.js';
import { Scheduler } from '../platform/scheduler/scheduler.js';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../platform/time/durations.js';

const KNOWN_NETWORK_MS = 90 * DAY_MS;

export interface Limit {
  /** What is counted. */
  of: string[];
  max: number;
  windowMs: number;
  /** The address whose password reset clears this count. */
  account?: string;
}

// A refused attempt does not move the end of the window, so every lock ends.
const COUNT_ATTEMPT = `
  INSERT INTO throttles AS old (key, account, attempts, resets_at)
  VALUES ($1, $2, 1, now() + $3 * interval '1 millisecond')
  ON CONFLICT (key) DO UPDATE SET
    attempts = CASE WHEN old.resets_at <= now() THEN 1 ELSE old.attempts + 1 END,
    resets_at = CASE WHEN old.resets_at <= now() THEN excluded.resets_at ELSE old.resets_at END
  RETURNING attempts, extract(epoch FROM resets_at - now())::float8 * 1000 AS "waitMs"`;

/** Limits guesses at credentials. The counts are in Postgres, so they hold across instances. */
@Injectable()
export class Throttle implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly cipher: FieldCipher,
    private readonly settings: Settings,
    private readonly scheduler: Scheduler,
  ) {}

  onModuleInit(): void {
    this.scheduler.every(HOUR_MS, 'forget old throttles', async () => {
      const { throttle, knownNetwork } = this.database.prisma;
      await throttle.deleteMany({ where: { resetsAt: { lt: new Date() } } });
      await knownNetwork.deleteMany({
        where: { lastSeenAt: { lt: new Date(Date.now() - KNOWN_NETWORK_MS) } },
      });
    });
  }

  networkLimit(origin: Origin): Limit {
    const max = this.settings.credentialRateLimit;
    return { of: ['network', networkOf(origin.ipAddress)], max, windowMs: 5 * MINUTE_MS };
  }

  /** Counts an attempt against each limit in turn, and refuses it at the first that it passes. */
  async count(limits: Limit[]): Promise<void> {
    for (const { of, account, max, windowMs } of limits) {
      const values = [this.index(of), account && this.index([account]), windowMs];
      const { rows } = await this.database.sql.query<{ attempts: number; waitMs: number }>(
        COUNT_ATTEMPT,
        values,
      );
      const { attempts = 0, waitMs = 0 } = rows[0] ?? {};
      if (attempts > max) {
        const minutes = Math.ceil(waitMs / MINUTE_MS);
        throw ApiError.rateLimited(`Too many attempts. Try again in ${minutes} min.`, waitMs);
      }
    }
  }

  /** Counts first, so that parallel guesses cannot all pass, and takes it back on success. */
  async countFailures<T>(limits: Limit[], attempt: () => Promise<T>): Promise<T> {
    await this.count(limits);
    const result = await attempt();
    for (const { of } of limits) {
      const where = { key: this.index(of), attempts: { gt: 0 } };
      await this.database.prisma.throttle.updateMany({
        where,
        data: { attempts: { decrement: 1 } },
      });
    }
    return result;
  }

  /**
   * The limit on the whole account stops guessing from many networks. A network that the account
   * has logged in from is free of it, so a stranger cannot keep its owner out.
   */
  async loginLimits(email: string, origin: Origin): Promise<Limit[]> {
    const network = networkOf(origin.ipAddress);
    const key = this.index([email, network]);
    const isKnown = await this.database.prisma.knownNetwork.findUnique({ where: { key } });
    const fromHere = {
      of: ['login', email, network],
      max: 10,
      windowMs: 5 * MINUTE_MS,
      account: email,
    };
    const fromAnywhere = { of: ['login', email], max: 50, windowMs: HOUR_MS, account: email };
    return [this.networkLimit(origin), fromHere, ...(isKnown ? [] : [fromAnywhere])];
  }

  async rememberNetwork(email: string, origin: Origin): Promise<void> {
    const key = this.index([email, networkOf(origin.ipAddress)]);
    const update = { lastSeenAt: new Date() };
    await this.database.prisma.knownNetwork.upsert({
      where: { key },
      create: { key, ...update },
      update,
    });
  }

  /** For someone who has just proved the mailbox. */
  async forgive(email: string, origin: Origin): Promise<void> {
    await this.database.prisma.throttle.deleteMany({ where: { account: this.index([email]) } });
    await this.rememberNetwork(email, origin);
  }

  /** People type passwords into email fields, so what is counted is not stored in the clear. */
  private index(parts: string[]): string {
    return this.cipher.blindIndex(JSON.stringify(parts), {
      ownerId: 'installation',
      purpose: 'throttle',
    });
  }
}

/** For a password or code asked of someone who already has a login or the password. */
export function secondCheckLimit(userId: string): Limit {
  return { of: ['second check', userId], max: 10, windowMs: 15 * MINUTE_MS };
}

/** Keeps one mailbox from being flooded. Links outlive the window, so its owner always has one. */
export function mailLimit(kind: string, email: string): Limit {
  return { of: ['mail', kind, email], max: 5, windowMs: 15 * MINUTE_MS };
}
