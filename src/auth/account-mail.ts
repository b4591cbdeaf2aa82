import { Injectable } from '@nestjs/common';
import { Settings } from '../platform/config/settings.js';
import type { PrismaTransaction } from '../platform/database/database.js';
import type { TokenPurpose } from '../platform/database/generated/enums.js';
import { Mailer } from '../platform/mail/mailer.js';
import { describeDuration } from '../platform/time/durations.js';
import { TOKEN_LIFETIME_MS } from './account-tokens.js';

/** The wording and links of mail about accounts. Links come from `PUBLIC_URL` alone. */
@Injectable()
export class AccountMail {
  constructor(
    private readonly mailer: Mailer,
    private readonly settings: Settings,
  ) {}

  invitationUrl(token: string): string {
    return this.link('accept-invite', token);
  }

  sendInvitation(
    tx: PrismaTransaction,
    to: string,
    token: string,
    from: { inviter: string; organization: string },
  ): Promise<void> {
    // On one line and in quotes, a name cannot pass for our own words.
    const organization = JSON.stringify(from.organization.replace(/\s+/g, ' '));
    return this.send(tx, to, 'You are invited to Maigadi', [
      `${from.inviter} has invited you to the organization ${organization} on Maigadi.`,
      this.invitationUrl(token),
      closing('MAILED_INVITATION'),
    ]);
  }

  sendReset(tx: PrismaTransaction, to: string, token: string): Promise<void> {
    return this.send(tx, to, 'Reset your Maigadi password', [
      'Open this link to choose a new password.',
      this.link('reset-password', token),
      closing('PASSWORD_RESET'),
    ]);
  }

  sendConfirmation(tx: PrismaTransaction, to: string, token: string): Promise<void> {
    return this.send(tx, to, 'Confirm your email address for Maigadi', [
      'Open this link while you are logged in, to confirm that this address is yours.',
      this.link('confirm-email', token),
      closing('EMAIL_CONFIRMATION'),
    ]);
  }

  private link(page: string, token: string): string {
    return `${this.settings.publicUrl}/${page}?token=${token}`;
  }

  private send(
    tx: PrismaTransaction,
    to: string,
    subject: string,
    paragraphs: string[],
  ): Promise<void> {
    return this.mailer.send(tx, { to, subject, text: `${paragraphs.join('\n\n')}\n` });
  }
}

function closing(purpose: TokenPurpose): string {
  const lifetime = describeDuration(TOKEN_LIFETIME_MS[purpose]);
  return `The link works once, within ${lifetime}. If you did not expect it, ignore this mail.`;
}
