import { Injectable } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import type { Actor } from '../../platform/http/access.js';
import { AccountMail } from '../account-mail.js';
import { AccountTokens, linkOf } from '../account-tokens.js';
import { Accounts } from '../accounts.js';
import { mailLimit, Throttle } from '../throttle.js';

const CONFIRMATION = linkOf('EMAIL_CONFIRMATION');

@Injectable()
export class EmailConfirmationService {
  constructor(
    private readonly database: Database,
    private readonly tokens: AccountTokens,
    private readonly accounts: Accounts,
    private readonly mail: AccountMail,
    private readonly throttle: Throttle,
  ) {}

  async request({ userId, email }: Actor): Promise<void> {
    await this.throttle.count([mailLimit('confirmation', email)]);
    await this.database.transaction(async (tx) => {
      const token = await this.tokens.issue(tx, 'EMAIL_CONFIRMATION', { userId });
      await this.mail.sendConfirmation(tx, email, token);
    });
  }

  /** It takes the login too. Else a mailbox's owner could vouch for a stranger's account by a click. */
  complete(actor: Actor, token: string): Promise<void> {
    return this.tokens.redeem(CONFIRMATION, token, async (tx, { user }) => {
      if (user.id !== actor.userId) throw CONFIRMATION.refusal();
      await this.accounts.proveMailbox(tx, user.id);
      await this.accounts.record(tx, user, 'user.email_confirmed', actor.origin);
    });
  }
}
