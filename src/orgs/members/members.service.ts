import { Injectable } from '@nestjs/common';
import { Audit } from '../../platform/audit/audit.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { Membership, Role, User } from '../../platform/database/generated/client.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { lockOrganization } from '../organization-lock.js';

export type MembershipWithUser = Membership & { user: User };

@Injectable()
export class MembersService {
  constructor(
    private readonly database: Database,
    private readonly audit: Audit,
  ) {}

  /** Takes the organization's lock, under which the actor must still be an admin. */
  asAdmin<T>(actor: Actor, work: (tx: PrismaTransaction) => Promise<T>): Promise<T> {
    const { organizationId, userId } = actor;
    return this.database.transaction(async (tx) => {
      await lockOrganization(tx, organizationId);
      if (!(await tx.membership.findFirst({ where: { organizationId, userId, role: 'ADMIN' } }))) {
        throw ApiError.forbidden('role_not_allowed', 'You are no longer an admin.');
      }
      return work(tx);
    });
  }

  async get(
    tx: PrismaTransaction,
    organizationId: string,
    id: string,
  ): Promise<MembershipWithUser> {
    const membership = await tx.membership.findFirst({
      where: { organizationId, id },
      include: { user: true },
    });
    if (!membership) throw ApiError.notFound('member');
    return membership;
  }

  /** The user of a member who has joined. Any other id is the caller's mistake in `path`. */
  async requireMember(
    tx: PrismaTransaction,
    organizationId: string,
    userId: string,
    path: string,
  ): Promise<MembershipWithUser> {
    const where = { organizationId, userId, pending: false };
    const membership = await tx.membership.findFirst({ where, include: { user: true } });
    if (!membership) throw ApiError.invalidField(path, 'must name a member of this organization');
    return membership;
  }

  changeRole(actor: Actor, id: string, role: Role): Promise<MembershipWithUser> {
    return this.asAdmin(actor, async (tx) => {
      const { user, role: oldRole } = await this.get(tx, actor.organizationId, id);
      const membership = await tx.membership.update({ where: { id }, data: { role } });
      await refuseWithoutAdmin(tx, actor.organizationId);
      await this.audit.record(tx, actor, {
        action: 'member.role_changed',
        target: ['membership', id],
        before: { email: user.email, role: oldRole },
        after: { email: user.email, role },
      });
      return { ...membership, user };
    });
  }

  /** Its logins and invitations go with it. The user stays, so history keeps its names. */
  remove(actor: Actor, id: string): Promise<void> {
    return this.asAdmin(actor, async (tx) => {
      const { user, role } = await this.get(tx, actor.organizationId, id);
      await tx.membership.delete({ where: { id } });
      await refuseWithoutAdmin(tx, actor.organizationId);
      const before = { email: user.email, role };
      await this.audit.record(tx, actor, {
        action: 'member.removed',
        target: ['membership', id],
        before,
      });
    });
  }
}

async function refuseWithoutAdmin(tx: PrismaTransaction, organizationId: string): Promise<void> {
  if (await tx.membership.findFirst({ where: { organizationId, role: 'ADMIN', pending: false } }))
    return;
  throw ApiError.conflict(
    'last_admin',
    'This is the last admin. Make someone else an admin first.',
  );
}
