import { Injectable, type OnModuleInit } from '@nestjs/common';
import { fullNameOf } from '../../orgs/members/full-name.js';
import { toMembershipResponse } from '../../orgs/membership.responses.js';
import type { PrismaTransaction } from '../../platform/database/database.js';
import { type BatchSubscriber, type DomainEvent, Outbox } from '../../platform/outbox/outbox.js';
import { noteWorkspaceChanges } from '../inbox/workspace-changes.js';
import { lockNotifications } from '../notifications-lock.js';
import { DESCRIBED_EVENTS, describeEvent } from './describe-event.js';
import { fillInboxes } from './fill-inboxes.js';
import { planDeliveries } from './plan-deliveries.js';
import { withoutRepeatedFailures } from './repeated-failures.js';
import type { Reader } from './routing.js';

/** Turns events into inbox items and deliveries, with the same few statements for any number. */
@Injectable()
export class NoticeIntake implements BatchSubscriber, OnModuleInit {
  readonly name = 'notifications';
  readonly eventTypes = DESCRIBED_EVENTS;
  readonly eventsPerJob = 1_000;

  constructor(private readonly outbox: Outbox) {}

  onModuleInit(): void {
    this.outbox.subscribe(this);
  }

  async handleBatch(
    tx: PrismaTransaction,
    organizationId: string,
    events: DomainEvent[],
  ): Promise<void> {
    // Otherwise two batches would each think that they had the minute's first events.
    await lockNotifications(tx, organizationId);
    const readers = await readersOf(tx, organizationId);
    const names = new Map(readers.map(({ userId, name }) => [userId, name]));
    const nameOf = (userId: string | null): string =>
      userId === null ? 'Maigadi' : (names.get(userId) ?? 'a former member');
    const described = events.map((event) => describeEvent(event, nameOf));
    const notices = await withoutRepeatedFailures(tx, organizationId, described);
    await fillInboxes(tx, organizationId, notices, readers);
    await planDeliveries(tx, organizationId, notices, readers);
    await noteWorkspaceChanges(tx, organizationId, notices);
  }
}

async function readersOf(tx: PrismaTransaction, organizationId: string): Promise<Reader[]> {
  const memberships = await tx.membership.findMany({
    where: { organizationId, pending: false },
    include: { user: true, preferences: { where: { enabled: false } } },
  });
  return memberships.map((membership) => {
    const { userId, role, user } = toMembershipResponse(membership);
    return {
      userId,
      role,
      email: user.email,
      name: fullNameOf(user) || user.email,
      muted: membership.preferences.map(({ eventType }) => eventType),
    };
  });
}
