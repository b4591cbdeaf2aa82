import { Injectable } from '@nestjs/common';
import { IngestionKeysService } from '../orgs/ingestion-keys.service.js';
import { OrganizationsService } from '../orgs/organizations.service.js';
import { Settings } from '../platform/config/settings.js';
import { isUniqueViolation } from '../platform/database/database-errors.js';
import { Database, type PrismaTransaction } from '../platform/database/database.js';
import type { Organization, User } from '../platform/database/generated/client.js';
import { ApiError } from '../platform/http/api-error.js';
import type { RegisterRequest } from './auth.requests.js';
import { hashPassword } from './passwords.js';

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
  ) {}

  /** For the public. The operator's own commands use `create`, which `ALLOW_SIGNUP` does not stop. */
  signUp(request: RegisterRequest): Promise<Registration> {
    return this.create(request, { onlyFirst: !this.settings.allowSignup });
  }

  async create(request: RegisterRequest, { onlyFirst = false } = {}): Promise<Registration> {
    const { organizationName, password, ...person } = request;
    const passwordHash = await hashPassword(password);
    try {
      return await this.database.transaction(async (tx) => {
        if (onlyFirst) await refuseUnlessFirst(tx);
        const organization = await this.organizations.create(tx, organizationName);
        const memberships = { create: { organizationId: organization.id, role: 'ADMIN' as const } };
        const user = await tx.user.create({ data: { ...person, passwordHash, memberships } });
        return { organization, user, apiKey: await this.ingestionKeys.create(tx, organization.id) };
      });
    } catch (error) {
      if (!isUniqueViolation(error)) throw error;
      throw ApiError.conflict('email_taken', 'This email address has an account. Log in instead.');
    }
  }
}

async function refuseUnlessFirst(tx: PrismaTransaction): Promise<void> {
  // Two first registrations at once must not both find the table empty.
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext('maigadi registration'))`;
  if (await tx.organization.findFirst({ select: { id: true } })) {
    throw ApiError.forbidden('signup_closed', 'Registration is closed. Ask for an invitation.');
  }
}
