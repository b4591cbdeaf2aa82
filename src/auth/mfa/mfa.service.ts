import { Injectable } from '@nestjs/common';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { User } from '../../platform/database/generated/client.js';
import type { Member } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { Accounts } from '../accounts.js';
import { PasswordsService } from '../passwords/passwords.service.js';
import { secondCheckLimit, Throttle } from '../throttle.js';
import { type Enrolment, MfaCodes } from './mfa-codes.js';

@Injectable()
export class MfaService {
  constructor(
    private readonly database: Database,
    private readonly accounts: Accounts,
    private readonly codes: MfaCodes,
    private readonly passwords: PasswordsService,
    private readonly throttle: Throttle,
  ) {}

  /** Nothing changes for the user until a code confirms it. */
  beginSetup(member: Member): Promise<Enrolment> {
    return this.accounts.changeOwn(member, (tx, user) => {
      refuseIfEnabled(user);
      return this.codes.enrol(tx, user);
    });
  }

  /** Ends the user's other logins, which were made without a code. */
  confirmSetup(member: Member, code: string): Promise<void> {
    return this.withCode(member, async (tx, user) => {
      refuseIfEnabled(user);
      if (!(await tx.mfaCredential.findUnique({ where: { userId: user.id } }))) {
        throw ApiError.conflict('mfa_setup_not_started', 'Call mfa/setup first.');
      }
      await this.codes.consume(tx, user.id, code, { allowBackup: false });
      await tx.user.update({ where: { id: user.id }, data: { mfaEnabled: true } });
      await this.accounts.endLogins(tx, user.id, member.loginId);
      await this.accounts.record(tx, user, 'user.mfa_enabled', member.origin);
    });
  }

  async disable(member: Member, password: string, code: string): Promise<void> {
    await this.passwords.confirm(member, password);
    await this.withCode(member, async (tx, user) => {
      if (!user.mfaEnabled) throw ApiError.conflict('mfa_not_enabled', 'MFA is already off.');
      await refuseIfRequired(tx, member.organizationId);
      await this.codes.consume(tx, user.id, code);
      await turnOff(tx, user.id);
      await this.accounts.record(tx, user, 'user.mfa_disabled', member.origin);
    });
  }

  /** For the operator, when a user has lost both the phone and the backup codes. */
  reset(userId: string): Promise<void> {
    return this.database.transaction(async (tx) => {
      const user = await this.accounts.lock(tx, userId);
      await turnOff(tx, userId);
      await this.accounts.endLogins(tx, userId);
      await this.accounts.record(tx, user, 'user.mfa_reset', 'operator');
    });
  }

  private withCode(
    member: Member,
    work: (tx: PrismaTransaction, user: User) => Promise<void>,
  ): Promise<void> {
    const limits = [secondCheckLimit(member.userId)];
    return this.throttle.countFailures(limits, () => this.accounts.changeOwn(member, work));
  }
}

function refuseIfEnabled(user: User): void {
  if (user.mfaEnabled)
    throw ApiError.conflict('mfa_already_enabled', 'MFA is on. Turn it off first.');
}

async function refuseIfRequired(tx: PrismaTransaction, organizationId: string): Promise<void> {
  const { requireMfa } = await tx.organization.findUniqueOrThrow({ where: { id: organizationId } });
  if (!requireMfa) return;
  throw ApiError.conflict(
    'mfa_must_stay_on',
    'This organization requires MFA, so it must stay on.',
  );
}

async function turnOff(tx: PrismaTransaction, userId: string): Promise<void> {
  await tx.mfaCredential.deleteMany({ where: { userId } });
  await tx.accountToken.deleteMany({ where: { userId, purpose: 'MFA_CHALLENGE' } });
  await tx.user.update({ where: { id: userId }, data: { mfaEnabled: false } });
}
