import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import type { User } from '../../platform/database/generated/client.js';
import type { Member } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import type { Origin } from '../../platform/http/origin.js';
import { AccountMail } from '../account-mail.js';
import { AccountTokens, linkOf } from '../account-tokens.js';
import { Accounts } from '../accounts.js';
import { mailLimit, secondCheckLimit, Throttle } from '../throttle.js';
import { hashPassword, verifyPassword } from './password-hash.js';

const RESET = linkOf('PASSWORD_RESET');

@Injectable()
export class PasswordsService {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly tokens: AccountTokens,
    private readonly mail: AccountMail,
    private readonly throttle: Throttle,
  ) {}

  /** Asks for the password again, so that a stolen login alone cannot take the account. */
  confirm({ userId }: Member, password: string): Promise<void> {
    return this.throttle.countFailures([secondCheckLimit(userId)], async () => {
      const user = await this.database.prisma.user.findUniqueOrThrow({ where: { id: userId } });
      if (await verifyPassword(user.passwordHash, password)) return;
      throw ApiError.unauthenticated('invalid_credentials', 'The current password is wrong.');
    });
  }

  async change(member: Member, currentPassword: string, newPassword: string): Promise<void> {
    await this.confirm(member, currentPassword);
    const passwordHash = await hashPassword(newPassword);
    await this.accounts.changeOwn(member, async (tx, user) => {
      await this.accounts.replacePassword(tx, user.id, passwordHash, member.loginId);
      await this.accounts.record(tx, user, 'user.password_changed', member.origin);
    });
  }

  /** Looks the same to the caller whether or not the address has an account. */
  async requestReset(email: string, origin: Origin): Promise<void> {
    await this.throttle.count([this.throttle.networkLimit(origin), mailLimit('reset', email)]);
    await this.database.transaction(async (tx) => {
      const user = await tx.user.findFirst({ where: { email, passwordHash: { not: null } } });
      if (!user) return;
      const token = await this.tokens.issue(tx, 'PASSWORD_RESET', { userId: user.id });
      await this.mail.sendReset(tx, email, token);
    });
  }

  async ownerOfReset(token: string): Promise<User> {
    return (await this.tokens.peek(RESET, token)).user;
  }

  /** Opens no login, so MFA still stands between the mailbox and the account. */
  async completeReset(token: string, password: string, origin: Origin): Promise<User> {
    const user = await this.ownerOfReset(token);
    const passwordHash = await hashPassword(password);
    await this.tokens.redeem(RESET, token, async (tx) => {
      await this.accounts.replacePassword(tx, user.id, passwordHash);
      await this.accounts.proveMailbox(tx, user.id);
      await this.accounts.record(tx, user, 'user.password_reset', origin);
    });
    await this.throttle.forgive(user.email, origin);
    return user;
  }
}
