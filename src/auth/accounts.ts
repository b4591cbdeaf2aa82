import { Injectable } from '@nestjs/common';
import { Audit } from '../platform/audit/audit.js';
import { Database, type PrismaTransaction } from '../platform/database/database.js';
import type { User } from '../platform/database/generated/client.js';
import type { Member } from '../platform/http/access.js';
import { ApiError } from '../platform/http/api-error.js';
import type { Origin } from '../platform/http/origin.js';

/** What every change to a user's credentials has in common. */
@Injectable()
export class Accounts {
  constructor(
    private readonly database: Database,
    private readonly audit: Audit,
  ) {}

  /** Makes a user's logins, resets and codes take turns. Gives the user as of the lock. */
  async lock(tx: PrismaTransaction, id: string): Promise<User> {
    await tx.$executeRaw`SELECT 1 FROM users WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
    return tx.user.findUniqueOrThrow({ where: { id } });
  }

  async lockOrCreate(tx: PrismaTransaction, email: string): Promise<User> {
    await tx.user.createMany({ data: { email }, skipDuplicates: true });
    const { id } = await tx.user.findUniqueOrThrow({ where: { email } });
    return this.lock(tx, id);
  }

  /** A reset may have ended the login since the request began, and then it changes nothing. */
  changeOwn<T>(
    member: Member,
    work: (tx: PrismaTransaction, user: User) => Promise<T>,
  ): Promise<T> {
    return this.database.transaction(async (tx) => {
      const user = await this.lock(tx, member.userId);
      if (!(await tx.login.findUnique({ where: { id: member.loginId } }))) throw loginEnded();
      return work(tx, user);
    });
  }

  /** Ends what the old password gave: logins, logins halfway through MFA, and reset links. */
  async replacePassword(
    tx: PrismaTransaction,
    userId: string,
    passwordHash: string,
    keptLoginId?: string,
  ): Promise<void> {
    await tx.user.update({ where: { id: userId }, data: { passwordHash } });
    await tx.accountToken.deleteMany({
      where: { userId, purpose: { in: ['PASSWORD_RESET', 'MFA_CHALLENGE', 'SHOWN_INVITATION'] } },
    });
    await this.endLogins(tx, userId, keptLoginId);
  }

  async endLogins(tx: PrismaTransaction, userId: string, keptLoginId?: string): Promise<void> {
    const others = keptLoginId ? { id: { not: keptLoginId } } : {};
    await tx.login.deleteMany({ where: { membership: { userId }, ...others } });
  }

  async proveMailbox(tx: PrismaTransaction, id: string): Promise<void> {
    await tx.user.updateMany({
      where: { id, emailVerifiedAt: null },
      data: { emailVerifiedAt: new Date() },
    });
  }

  /** Records it in each organization that the user has entered, and not in one that only added them. */
  async record(
    tx: PrismaTransaction,
    user: User,
    action: string,
    by: Origin | 'operator' | undefined,
  ): Promise<void> {
    const memberships = await tx.membership.findMany({
      where: { userId: user.id, lastUsedAt: { not: null } },
      orderBy: { organizationId: 'asc' },
    });
    const who =
      by === 'operator' ? { agent: by } : { userId: user.id, email: user.email, origin: by };
    for (const { organizationId } of memberships) {
      await this.audit.record(
        tx,
        { organizationId, ...who },
        { action, target: ['user', user.id] },
      );
    }
  }
}

export function loginEnded(): ApiError {
  return ApiError.unauthenticated('unauthenticated', 'This login has ended. Log in again.');
}

/** Removing a member locks the membership before its logins and tokens, so all others must too. */
export async function lockMembership(tx: PrismaTransaction, id: string): Promise<boolean> {
  return (
    (await tx.$executeRaw`SELECT 1 FROM memberships WHERE id = ${id}::uuid FOR NO KEY UPDATE`) > 0
  );
}
