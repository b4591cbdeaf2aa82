import { Injectable } from '@nestjs/common';
import { MembersService, type MembershipWithUser } from '../../orgs/members/members.service.js';
import { Audit } from '../../platform/audit/audit.js';
import type { PrismaTransaction } from '../../platform/database/database.js';
import type { Organization } from '../../platform/database/generated/client.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { HOUR_MS } from '../../platform/time/durations.js';
import { AccountMail } from '../account-mail.js';
import { AccountTokens } from '../account-tokens.js';
import { Accounts } from '../accounts.js';
import { type Limit, mailLimit, Throttle } from '../throttle.js';
import type { InviteRequest } from './invitation.requests.js';

export interface Invitation {
  membership: MembershipWithUser;
  inviteUrl: string | null;
}

/** The admin's side of an invitation. */
@Injectable()
export class InvitingService {
  constructor(
    private readonly members: MembersService,
    private readonly accounts: Accounts,
    private readonly tokens: AccountTokens,
    private readonly mail: AccountMail,
    private readonly throttle: Throttle,
    private readonly audit: Audit,
  ) {}

  async invite(
    actor: Actor,
    { email, role, firstName, lastName }: InviteRequest,
  ): Promise<Invitation> {
    const { organizationId } = actor;
    await this.throttle.count([invitationLimit(organizationId), mailLimit(organizationId, email)]);
    return this.members.asAdmin(actor, async (tx) => {
      const user = await this.accounts.lockOrCreate(tx, email);
      if (await tx.membership.findFirst({ where: { organizationId, userId: user.id } })) {
        throw ApiError.conflict('already_member', 'This address is already a member, or invited.');
      }
      // An account whose mailbox is unproven may be a stranger's, so it must wait for the mail.
      const pending = user.emailVerifiedAt === null;
      const names = { invitedFirstName: firstName || null, invitedLastName: lastName || null };
      const created = await tx.membership.create({
        data: { organizationId, userId: user.id, role, pending, ...names },
      });
      return this.send(tx, actor, { ...created, user }, 'member.invited');
    });
  }

  /** Earlier links stop working. */
  async resend(actor: Actor, membershipId: string): Promise<Invitation> {
    await this.throttle.count([
      invitationLimit(actor.organizationId),
      mailLimit(actor.organizationId, membershipId),
    ]);
    return this.members.asAdmin(actor, async (tx) => {
      const { userId } = await this.members.get(tx, actor.organizationId, membershipId);
      await this.accounts.lock(tx, userId);
      const membership = await this.members.get(tx, actor.organizationId, membershipId);
      if (!membership.pending) throw ApiError.conflict('already_member', 'This member has joined.');
      await tx.accountToken.deleteMany({ where: { membershipId } });
      return this.send(tx, actor, membership, 'member.invited_again');
    });
  }

  private async send(
    tx: PrismaTransaction,
    actor: Actor,
    membership: MembershipWithUser,
    action: string,
  ): Promise<Invitation> {
    const { id: membershipId, userId, role, user } = membership;
    const organization = await tx.organization.findUniqueOrThrow({
      where: { id: actor.organizationId },
    });
    refuseOutsideDomains(organization, user.email);

    const owner = { userId, membershipId };
    const mailed = await this.tokens.issue(tx, 'MAILED_INVITATION', owner);
    await this.mail.sendInvitation(tx, user.email, mailed, {
      inviter: actor.email,
      organization: organization.name,
    });
    const shown =
      user.passwordHash === null && (await this.tokens.issue(tx, 'SHOWN_INVITATION', owner));
    const after = { email: user.email, role };
    await this.audit.record(tx, actor, { action, target: ['membership', membershipId], after });
    return { membership, inviteUrl: shown ? this.mail.invitationUrl(shown) : null };
  }
}

function invitationLimit(organizationId: string): Limit {
  return { of: ['invitations', organizationId], max: 200, windowMs: HOUR_MS };
}

function refuseOutsideDomains(organization: Organization, email: string): void {
  const { allowedMemberEmailDomains: domains, emailExceptions } = organization;
  const domain = email.slice(email.lastIndexOf('@') + 1);
  if (domains.length === 0 || domains.includes(domain) || emailExceptions.includes(email)) return;
  throw ApiError.invalidField('email', `must be at ${domains.join(' or ')}`);
}
