import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Audit } from '../../platform/audit/audit.js';
import { randomToken, sha256 } from '../../platform/crypto/tokens.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { Prisma } from '../../platform/database/generated/client.js';
import type { Member } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import type { Origin } from '../../platform/http/origin.js';
import { type Page, type PageQuery, readPage } from '../../platform/http/paging.js';
import { Scheduler } from '../../platform/scheduler/scheduler.js';
import { HOUR_MS, MINUTE_MS } from '../../platform/time/durations.js';

export const LOGIN_LIFETIME_MS = 12 * HOUR_MS;
const IDLE_TIMEOUT_MS = 30 * MINUTE_MS;
/** Activity is recorded this often, and not with a write on every request. */
const TOUCH_INTERVAL_MS = MINUTE_MS;

export const WITH_PARTIES = { user: true, organization: true } as const;
const WITH_MEMBERSHIP = { membership: { include: WITH_PARTIES } } as const;

export type FullMembership = Prisma.MembershipGetPayload<{ include: typeof WITH_PARTIES }>;
export type FullLogin = Prisma.LoginGetPayload<{ include: typeof WITH_MEMBERSHIP }>;

/** The logins that are open. Proving who one is comes before: see `SignInService`. */
@Injectable()
export class LoginsService implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly scheduler: Scheduler,
    private readonly audit: Audit,
  ) {}

  onModuleInit(): void {
    this.scheduler.every(HOUR_MS, 'forget ended logins', () =>
      this.database.prisma.login.deleteMany({ where: { NOT: stillValid() } }),
    );
  }

  /** Gives the cookie's value. `createdAt` carries an earlier login's age over to this one. */
  async open(
    tx: PrismaTransaction,
    membership: FullMembership,
    origin?: Origin,
    createdAt = new Date(),
  ): Promise<string> {
    const { id: membershipId, organizationId, userId, user, updatedAt } = membership;
    const where = { id: membershipId };
    const used = await tx.membership.updateMany({
      where,
      data: { lastUsedAt: new Date(), updatedAt },
    });
    if (used.count === 0) throw noMembership();
    const token = randomToken();
    const client = { ipAddress: origin?.ipAddress ?? null, userAgent: origin?.userAgent ?? null };
    const { id } = await tx.login.create({
      data: { tokenHash: sha256(token), membershipId, createdAt, ...client },
    });
    const actor = { organizationId, userId, email: user.email, origin };
    await this.audit.record(tx, actor, { action: 'login.started', target: ['login', id] });
    return token;
  }

  /** Reads the role afresh, so that a change of it holds from the next request. */
  async findMember(token: string, origin: Origin): Promise<Member | undefined> {
    const { prisma } = this.database;
    const find = (): Promise<FullLogin | null> =>
      prisma.login.findFirst({
        where: { tokenHash: sha256(token), ...stillValid() },
        include: WITH_MEMBERSHIP,
      });
    const login = await find();
    // Relations are read by later queries, so a removal in between leaves none.
    if (!login?.membership) return undefined;
    if (Date.now() - login.lastSeenAt.getTime() > TOUCH_INTERVAL_MS) {
      await prisma.login.updateMany({ where: { id: login.id }, data: { lastSeenAt: new Date() } });
    }
    const { organizationId, userId, role, user } = login.membership;
    return {
      organizationId,
      userId,
      email: user.email,
      role,
      loginId: login.id,
      origin,
      mustSetUpMfa: mustSetUpMfa(login.membership),
      isStillAdmitted: async () => {
        const again = await find();
        return Boolean(again?.membership && !mustSetUpMfa(again.membership));
      },
    };
  }

  /** The organizations that a user can enter, the last used first. */
  membershipsOf(
    userId: string,
    db: PrismaTransaction = this.database.prisma,
  ): Promise<FullMembership[]> {
    return db.membership.findMany({
      where: { userId, pending: false },
      include: WITH_PARTIES,
      orderBy: [{ lastUsedAt: { sort: 'desc', nulls: 'last' } }, { createdAt: 'asc' }],
    });
  }

  list(userId: string, query: PageQuery): Promise<Page<FullLogin>> {
    const { login } = this.database.prisma;
    const where = { membership: { userId }, ...stillValid() };
    const orderBy = [
      { createdAt: 'desc' },
      { id: 'asc' },
    ] satisfies Prisma.LoginOrderByWithRelationInput[];
    return readPage(
      query,
      async (range) => {
        const logins = await login.findMany({ where, include: WITH_MEMBERSHIP, orderBy, ...range });
        // As in `findMember`, a membership may have been removed between the queries.
        return logins.filter((one) => one.membership);
      },
      () => login.count({ where }),
    );
  }

  /** Ends one of the member's own logins, in any organization. */
  end(member: Member, id: string): Promise<void> {
    return this.database.transaction(async (tx) => {
      const where = { id, membership: { userId: member.userId } };
      const login = await tx.login.findFirst({ where, include: { membership: true } });
      if (!login?.membership) throw ApiError.notFound('login');
      await tx.login.deleteMany({ where });
      const actor = { ...member, organizationId: login.membership.organizationId };
      await this.audit.record(tx, actor, { action: 'login.ended', target: ['login', id] });
    });
  }
}

export function noMembership(): ApiError {
  return ApiError.forbidden('no_membership', 'You are not a member. Ask an admin to invite you.');
}

function mustSetUpMfa({ organization, user }: FullMembership): boolean {
  return organization.requireMfa && !user.mfaEnabled;
}

function stillValid(): Prisma.LoginWhereInput {
  return {
    createdAt: { gt: new Date(Date.now() - LOGIN_LIFETIME_MS) },
    lastSeenAt: { gt: new Date(Date.now() - IDLE_TIMEOUT_MS) },
  };
}
