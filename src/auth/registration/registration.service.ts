import { Injectable } from '@nestjs/common';
import { IngestionKeysService } from '../../orgs/keys/ingestion-keys.service.js';
import { OrganizationsService } from '../../orgs/organizations.service.js';
import { Audit } from '../../platform/audit/audit.js';
import { Settings } from '../../platform/config/settings.js';
import { lockName } from '../../platform/database/advisory-lock.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { Organization, User } from '../../platform/database/generated/client.js';
import { ApiError } from '../../platform/http/api-error.js';
import type { Origin } from '../../platform/http/origin.js';
import { Accounts } from '../accounts.js';
import { SignInService } from '../logins/sign-in.service.js';
import { hashPassword } from '../passwords/password-hash.js';
import { Throttle } from '../throttle.js';
import type { RegisterRequest } from './registration.requests.js';

export interface Registration {
  organization: Organization;
  user: User;
  apiKey: string;
}

@Injectable()
export class RegistrationService {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly organizations: OrganizationsService,
    private readonly ingestionKeys: IngestionKeysService,
    private readonly accounts: Accounts,
    private readonly signIn: SignInService,
    private readonly throttle: Throttle,
    private readonly audit: Audit,
  ) {}

  /** `origin` is absent for the operator's own commands, which neither limit applies to. */
  async create(request: RegisterRequest, origin?: Origin): Promise<Registration> {
    if (origin) await this.throttle.count([this.throttle.networkLimit(origin)]);
    const onlyIfFirst = origin !== undefined && !this.settings.allowSignup;
    // Before the address is looked up, so that the refusal does not tell who has an account.
    if (onlyIfFirst) await refuseUnlessFirst(this.database.prisma);
    const returning = origin && (await this.provenUser(request, origin));
    const passwordHash = await hashPassword(request.password);
    return this.database.transaction(async (tx) => {
      if (onlyIfFirst) {
        // Two first registrations at once must not both find the table empty.
        await lockName(tx, 'registration');
        await refuseUnlessFirst(tx);
      }
      const user = returning ?? (await this.claimUser(tx, request, passwordHash));
      const organization = await this.organizations.create(tx, request.organizationName);
      const member = { organizationId: organization.id, userId: user.id };
      await tx.membership.create({ data: { ...member, role: 'ADMIN', lastUsedAt: new Date() } });
      const apiKey = await this.ingestionKeys.create(tx, organization.id);
      await this.audit.record(
        tx,
        { ...member, email: user.email, origin },
        {
          action: 'organization.created',
          target: ['organization', organization.id],
          after: { name: organization.name },
        },
      );
      return { organization, user, apiKey };
    });
  }

  /** The owner of a mailbox can always have an organization, whoever used the address first. */
  private async provenUser(request: RegisterRequest, origin: Origin): Promise<User | undefined> {
    const where = { email: request.email, emailVerifiedAt: { not: null } };
    if (!(await this.database.prisma.user.findFirst({ where }))) return undefined;
    return this.signIn.checkPassword(request, origin).catch((error: unknown) => {
      throw error instanceof ApiError && error.status === 401 ? emailTaken() : error;
    });
  }

  /** An address that has only been invited is still free, and its invitations stay pending. */
  private async claimUser(
    tx: PrismaTransaction,
    request: RegisterRequest,
    passwordHash: string,
  ): Promise<User> {
    const { id, passwordHash: existing } = await this.accounts.lockOrCreate(tx, request.email);
    if (existing !== null) throw emailTaken();
    await this.accounts.replacePassword(tx, id, passwordHash);
    const { firstName, lastName } = request;
    return tx.user.update({ where: { id }, data: { firstName, lastName } });
  }
}

function emailTaken(): ApiError {
  const detail =
    'This address has an account. Log in, or reset its password and register with that.';
  return ApiError.conflict('email_taken', detail);
}

async function refuseUnlessFirst(db: PrismaTransaction): Promise<void> {
  if (await db.organization.findFirst({ select: { id: true } })) {
    throw ApiError.forbidden('signup_closed', 'Registration is closed. Ask for an invitation.');
  }
}
