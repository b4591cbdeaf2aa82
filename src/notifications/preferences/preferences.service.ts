import { Injectable } from '@nestjs/common';
import { lockName } from '../../platform/database/advisory-lock.js';
import { Database } from '../../platform/database/database.js';
import type { Actor } from '../../platform/http/access.js';
import type { PreferenceChange } from './preference.requests.js';
import { type EmailPreferences, toEmailPreferences } from './preference.responses.js';

/** What a member wants mail about, in one organization. */
@Injectable()
export class PreferencesService {
  constructor(private readonly database: Database) {}

  async read({ organizationId, userId }: Actor): Promise<EmailPreferences> {
    const where = { organizationId, userId };
    return toEmailPreferences(
      await this.database.prisma.notificationPreference.findMany({ where }),
    );
  }

  change({ organizationId, userId }: Actor, changes: PreferenceChange[]): Promise<void> {
    return this.database.transaction(async (tx) => {
      // Two lists in different orders would otherwise deadlock.
      await lockName(tx, `preferences:${userId}`);
      for (const { eventType, enabled } of changes) {
        const key = { organizationId, userId, eventType };
        await tx.notificationPreference.upsert({
          where: { organizationId_userId_eventType: key },
          create: { ...key, enabled },
          update: { enabled },
        });
      }
    });
  }
}
