import { Injectable } from '@nestjs/common';
import { Audit } from '../../platform/audit/audit.js';
import type { PrismaTransaction } from '../../platform/database/database.js';
import type { Origin } from '../../platform/http/origin.js';
import { AccountTokens, type FoundToken, linkOf } from '../account-tokens.js';
import { Accounts } from '../accounts.js';
import { type FullMembership, WITH_PARTIES } from '../logins/logins.service.js';
import { type SignIn, SignInService, wrongCredentials } from '../logins/sign-in.service.js';
import { hashPassword } from '../passwords/password-hash.js';
import type { AcceptInvitationRequest } from './invitation.requests.js';

// A shown link is deleted as soon as its user has a password, so it can never replace one.
const INVITATION = linkOf('MAILED_INVITATION', 'SHOWN_INVITATION');

/** The invited person's side of an invitation. A link opens its own membership and no other. */
@Injectable()
export class AcceptingService {
  constructor(
    private readonly tokens: AccountTokens,
    private readonly accounts: Accounts,
    private readonly signIn: SignInService,
    private readonly audit: Audit,
  ) {}

  async read(token: string): Promise<FullMembership> {
    return membershipOf(await this.tokens.peek(INVITATION, token));
  }

  async accept(request: AcceptInvitationRequest, origin: Origin): Promise<SignIn> {
    const { password } = request;
    const { email, emailVerifiedAt } = (await this.read(request.token)).user;
    // A proven user's link is not a way in by itself: it would be a reset that left no sign.
    const known = emailVerifiedAt && (await this.signIn.checkPassword({ email, password }, origin));
    const newHash = known ? undefined : await hashPassword(password);
    return this.tokens.redeem(INVITATION, request.token, async (tx, found) => {
      const invited = membershipOf(found);
      const { id, userId, organizationId, user } = invited;
      if (newHash && !user.emailVerifiedAt) {
        await this.claimAccount(tx, invited, { ...request, newHash }, origin);
      } else if (user.passwordHash !== known?.passwordHash) {
        // The password was changed, or the mailbox proved, while this one was being checked.
        throw wrongCredentials();
      }
      if (found.purpose === 'MAILED_INVITATION') await this.accounts.proveMailbox(tx, userId);
      await tx.accountToken.deleteMany({ where: { membershipId: id } });
      const membership = await tx.membership.update({
        where: { id },
        data: { pending: false },
        include: WITH_PARTIES,
      });
      const actor = { organizationId, userId, email: user.email, origin };
      const after = { role: membership.role, byMail: found.purpose === 'MAILED_INVITATION' };
      await this.audit.record(tx, actor, {
        action: 'member.joined',
        target: ['membership', id],
        after,
      });
      return this.signIn.afterFirstFactor(tx, membership, origin);
    });
  }

  /** Whoever set the old password may not own the mailbox, so it goes, with all its logins. */
  private async claimAccount(
    tx: PrismaTransaction,
    { user, invitedFirstName, invitedLastName }: FullMembership,
    request: AcceptInvitationRequest & { newHash: string },
    origin: Origin,
  ): Promise<void> {
    await this.accounts.replacePassword(tx, user.id, request.newHash);
    await this.accounts.record(tx, user, 'user.password_reset', origin);
    const firstName = request.firstName || user.firstName || invitedFirstName;
    const lastName = request.lastName || user.lastName || invitedLastName;
    await tx.user.update({ where: { id: user.id }, data: { firstName, lastName } });
  }
}

function membershipOf({ membership, user }: FoundToken): FullMembership {
  if (!membership) throw INVITATION.refusal();
  return { ...membership, user };
}
