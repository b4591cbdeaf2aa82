import { randomBytes } from 'node:crypto';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { sha256 } from '../platform/crypto/tokens.js';
import { Database, type PrismaTransaction } from '../platform/database/database.js';
import type { Prisma, TokenPurpose } from '../platform/database/generated/client.js';
import { ApiError } from '../platform/http/api-error.js';
import { Scheduler } from '../platform/scheduler/scheduler.js';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '../platform/time/durations.js';
import { Accounts, lockMembership } from './accounts.js';

export const TOKEN_LIFETIME_MS: Record<TokenPurpose, number> = {
  MFA_CHALLENGE: 5 * MINUTE_MS,
  PASSWORD_RESET: HOUR_MS,
  EMAIL_CONFIRMATION: DAY_MS,
  MAILED_INVITATION: 7 * DAY_MS,
  SHOWN_INVITATION: 7 * DAY_MS,
};

const INCLUDE = { user: true, membership: { include: { organization: true } } } as const;

export type FoundToken = Prisma.AccountTokenGetPayload<{ include: typeof INCLUDE }>;

/** The tokens that a route takes, and its answer to any other. */
export interface TokenKind {
  purposes: TokenPurpose[];
  refusal(): ApiError;
}

export function linkOf(...purposes: TokenPurpose[]): TokenKind {
  const detail = 'This link has expired or was already used. Ask for a new one.';
  return { purposes, refusal: () => new ApiError(400, 'invalid_token', detail) };
}

/** Single-use, expiring tokens, stored only as hashes. */
@Injectable()
export class AccountTokens implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly scheduler: Scheduler,
  ) {}

  onModuleInit(): void {
    this.scheduler.every(HOUR_MS, 'forget expired tokens', () =>
      this.database.prisma.accountToken.deleteMany({ where: { expiresAt: { lt: new Date() } } }),
    );
  }

  async issue(
    tx: PrismaTransaction,
    purpose: TokenPurpose,
    owner: { userId: string; membershipId?: string },
  ): Promise<string> {
    // Hex, since mail programs leave a link's trailing `-` or `_` out of it.
    const token = randomBytes(32).toString('hex');
    const expiresAt = new Date(Date.now() + TOKEN_LIFETIME_MS[purpose]);
    await tx.accountToken.create({
      data: { ...owner, tokenHash: sha256(token), purpose, expiresAt },
    });
    return token;
  }

  async peek(
    kind: TokenKind,
    token: string,
    db: PrismaTransaction = this.database.prisma,
  ): Promise<FoundToken> {
    const found = await db.accountToken.findFirst({
      where: {
        tokenHash: sha256(token),
        purpose: { in: kind.purposes },
        expiresAt: { gt: new Date() },
      },
      include: INCLUDE,
    });
    if (!found) throw kind.refusal();
    return found;
  }

  /** Uses a token up, holding its user's lock. If `work` throws, the token stays. */
  async redeem<T>(
    kind: TokenKind,
    token: string,
    work: (tx: PrismaTransaction, found: FoundToken) => Promise<T>,
  ): Promise<T> {
    const { userId } = await this.peek(kind, token);
    return this.database.transaction(async (tx) => {
      await this.accounts.lock(tx, userId);
      const found = await this.peek(kind, token, tx);
      if (found.membershipId) await lockMembership(tx, found.membershipId);
      const { count } = await tx.accountToken.deleteMany({ where: { tokenHash: found.tokenHash } });
      if (count === 0) throw kind.refusal();
      return work(tx, found);
    });
  }
}
