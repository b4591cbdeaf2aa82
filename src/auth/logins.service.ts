import { Injectable, type OnModuleInit } from '@nestjs/common';
import { randomToken, sha256 } from '../platform/crypto/tokens.js';
import { Database } from '../platform/database/database.js';
import type { Prisma } from '../platform/database/generated/client.js';
import type { Member } from '../platform/http/access.js';
import { ApiError } from '../platform/http/api-error.js';
import { Scheduler } from '../platform/scheduler/scheduler.js';
import { HOUR_MS, MINUTE_MS } from '../platform/time/durations.js';
import type { LoginRequest } from './auth.requests.js';
import { verifyPassword } from './passwords.js';

export const LOGIN_LIFETIME_MS = 12 * HOUR_MS;
const IDLE_TIMEOUT_MS = 30 * MINUTE_MS;
/** Activity is recorded this often, and not with a write on every request. */
const TOUCH_INTERVAL_MS = MINUTE_MS;

const WITH_PARTIES = { user: true, organization: true } satisfies Prisma.MembershipInclude;

export type FullMembership = Prisma.MembershipGetPayload<{ include: typeof WITH_PARTIES }>;

@Injectable()
export class LoginsService implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly scheduler: Scheduler,
  ) {}

  onModuleInit(): void {
    this.scheduler.every(HOUR_MS, 'forget ended logins', () =>
      this.database.prisma.login.deleteMany({ where: { NOT: stillValid() } }),
    );
  }

  async logIn({
    email,
    password,
  }: LoginRequest): Promise<{ token: string; membership: FullMembership }> {
    const { prisma } = this.database;
    const membership = await prisma.membership.findFirst({
      where: { user: { email } },
      include: WITH_PARTIES,
      orderBy: { createdAt: 'asc' },
    });
    if (!(await verifyPassword(membership?.user.passwordHash, password)) || !membership) {
      throw ApiError.unauthenticated('invalid_credentials', 'The email or password is wrong.');
    }
    const token = randomToken();
    await prisma.login.create({ data: { tokenHash: sha256(token), membershipId: membership.id } });
    return { token, membership };
  }

  /** Reads the role afresh, so that a change of it holds from the next request. */
  async findMember(token: string): Promise<Member | undefined> {
    const { prisma } = this.database;
    const login = await prisma.login.findFirst({
      where: { tokenHash: sha256(token), ...stillValid() },
      include: { membership: true },
    });
    if (!login?.membership) return undefined;
    if (Date.now() - login.lastSeenAt.getTime() > TOUCH_INTERVAL_MS) {
      await prisma.login.updateMany({ where: { id: login.id }, data: { lastSeenAt: new Date() } });
    }
    const { organizationId, userId, role } = login.membership;
    return { organizationId, userId, role, loginId: login.id };
  }

  describe({ organizationId, userId }: Member): Promise<FullMembership> {
    return this.database.prisma.membership.findUniqueOrThrow({
      where: { organizationId_userId: { organizationId, userId } },
      include: WITH_PARTIES,
    });
  }

  async logOut(member: Member): Promise<void> {
    await this.database.prisma.login.deleteMany({ where: { id: member.loginId } });
  }
}

function stillValid(): Prisma.LoginWhereInput {
  return {
    createdAt: { gt: new Date(Date.now() - LOGIN_LIFETIME_MS) },
    lastSeenAt: { gt: new Date(Date.now() - IDLE_TIMEOUT_MS) },
  };
}
