// What an operator does for a tenant, and a tenant cannot do for itself.
import type { INestApplicationContext } from '@nestjs/common';
import { isEmail, isUUID } from 'class-validator';
import { MfaService } from '../auth/mfa/mfa.service.js';
import { OrganizationsService } from '../orgs/organizations.service.js';
import type { Agent } from '../platform/audit/audit-entry.js';
import { Database } from '../platform/database/database.js';
import { OperatorError } from '../platform/operator-error.js';
import { withApplication } from './with-application.js';

export async function operatorOf(app: INestApplicationContext, id: string): Promise<Agent> {
  const { organization } = app.get(Database).prisma;
  const found = isUUID(id) && (await organization.findUnique({ where: { id } }));
  if (!found) throw new OperatorError(`There is no organization ${id}. See: maigadi orgs list`);
  return { organizationId: found.id, agent: 'operator' };
}

export function listOrganizations(): Promise<void> {
  return withApplication(async (app) => {
    const { organization } = app.get(Database).prisma;
    const all = await organization.findMany({ orderBy: { createdAt: 'asc' } });
    // Quoting keeps a tenant's control characters away from the terminal.
    for (const { id, name } of all) console.log(`${id}  ${JSON.stringify(name)}`);
  });
}

export function allowEmail(id: string, email: string, { revoke = false }): Promise<void> {
  if (!isEmail(email)) throw new OperatorError(`${email} is not an email address.`);
  return withApplication(async (app) => {
    const operator = await operatorOf(app, id);
    await app.get(OrganizationsService).setEmailException(operator, email.toLowerCase(), !revoke);
    console.log(revoke ? `${email} has no exception now.` : `${email} can now be invited.`);
  });
}

export function resetMfa(email: string): Promise<void> {
  return withApplication(async (app) => {
    const user = await app
      .get(Database)
      .prisma.user.findUnique({ where: { email: email.toLowerCase() } });
    if (!user) throw new OperatorError(`There is no user ${email}.`);
    await app.get(MfaService).reset(user.id);
    console.log(`MFA is off for ${user.email}, and their logins have ended.`);
  });
}
