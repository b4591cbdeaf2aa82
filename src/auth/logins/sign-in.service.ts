import { Injectable } from '@nestjs/common';
import { sha256 } from '../../platform/crypto/tokens.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { User } from '../../platform/database/generated/client.js';
import type { Member } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import type { Origin } from '../../platform/http/origin.js';
import { AccountTokens, type TokenKind } from '../account-tokens.js';
import { Accounts, lockMembership, loginEnded } from '../accounts.js';
import { MfaCodes } from '../mfa/mfa-codes.js';
import { verifyPassword } from '../passwords/password-hash.js';
import { secondCheckLimit, Throttle } from '../throttle.js';
import type { LoginRequest, VerifyLoginRequest } from './login.requests.js';
import { type FullMembership, LoginsService, noMembership } from './logins.service.js';

const MAX_CODES_PER_CHALLENGE = 5;

const CHALLENGE: TokenKind = {
  purposes: ['MFA_CHALLENGE'],
  refusal: () =>
    ApiError.unauthenticated('invalid_challenge', 'This attempt has ended. Log in again.'),
};

/** Either a login, or the MFA challenge that stands before one. */
export type SignIn = { membership: FullMembership } & (
  { loginToken: string } | { challengeToken: string }
);

@Injectable()
export class SignInService {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly logins: LoginsService,
    private readonly tokens: AccountTokens,
    private readonly codes: MfaCodes,
    private readonly throttle: Throttle,
  ) {}

  async checkPassword({ email, password }: LoginRequest, origin: Origin): Promise<User> {
    const limits = await this.throttle.loginLimits(email, origin);
    const user = await this.throttle.countFailures(limits, async () => {
      const found = await this.database.prisma.user.findUnique({ where: { email } });
      const isRight = await verifyPassword(found?.passwordHash, password);
      if (!found || !isRight) throw wrongCredentials();
      return found;
    });
    await this.throttle.rememberNetwork(email, origin);
    return user;
  }

  async withPassword(request: LoginRequest, origin: Origin): Promise<SignIn> {
    const user = await this.checkPassword(request, origin);
    return this.database.transaction(async (tx) => {
      // A reset while the password was being checked must leave no login behind.
      const { passwordHash } = await this.accounts.lock(tx, user.id);
      if (passwordHash !== user.passwordHash) throw wrongCredentials();
      const [membership] = await this.logins.membershipsOf(user.id, tx);
      if (!membership) throw noMembership();
      return this.afterFirstFactor(tx, membership, origin);
    });
  }

  /** The caller holds the user's lock, and read `membership` under it. */
  async afterFirstFactor(
    tx: PrismaTransaction,
    membership: FullMembership,
    origin: Origin,
  ): Promise<SignIn> {
    if (!membership.user.mfaEnabled) {
      return { membership, loginToken: await this.logins.open(tx, membership, origin) };
    }
    if (!(await lockMembership(tx, membership.id))) throw noMembership();
    const owner = { userId: membership.userId, membershipId: membership.id };
    return { membership, challengeToken: await this.tokens.issue(tx, 'MFA_CHALLENGE', owner) };
  }

  async withCode({ challengeToken, code }: VerifyLoginRequest, origin: Origin): Promise<SignIn> {
    const { userId } = await this.tokens.peek(CHALLENGE, challengeToken);
    await this.countAttempt(challengeToken);
    return this.throttle.countFailures(
      [this.throttle.networkLimit(origin), secondCheckLimit(userId)],
      () =>
        this.tokens.redeem(CHALLENGE, challengeToken, async (tx, { user, membership: chosen }) => {
          if (!chosen) throw CHALLENGE.refusal();
          await this.codes.consume(tx, userId, code);
          const membership = { ...chosen, user };
          return { membership, loginToken: await this.logins.open(tx, membership, origin) };
        }),
    );
  }

  /** Swaps the login for one in another organization, which ends when the old one would have. */
  switchOrganization(member: Member, organizationId: string): Promise<SignIn> {
    return this.database.transaction(async (tx) => {
      await this.accounts.lock(tx, member.userId);
      const memberships = await this.logins.membershipsOf(member.userId, tx);
      const membership = memberships.find((one) => one.organizationId === organizationId);
      if (!membership) throw ApiError.notFound('organization of yours');
      await lockMembership(tx, membership.id);
      const where = { id: member.loginId };
      const old = await tx.login.findUnique({ where });
      if (!old) throw loginEnded();
      await tx.login.deleteMany({ where });
      const loginToken = await this.logins.open(tx, membership, member.origin, old.createdAt);
      return { membership, loginToken };
    });
  }

  /** Counted outside the transaction, which a wrong code rolls back. */
  private async countAttempt(challengeToken: string): Promise<void> {
    const { count } = await this.database.prisma.accountToken.updateMany({
      where: { tokenHash: sha256(challengeToken), attempts: { lt: MAX_CODES_PER_CHALLENGE } },
      data: { attempts: { increment: 1 } },
    });
    if (count === 0) throw CHALLENGE.refusal();
  }
}

export function wrongCredentials(): ApiError {
  return ApiError.unauthenticated('invalid_credentials', 'The email or password is wrong.');
}
