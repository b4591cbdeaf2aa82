import { Injectable } from '@nestjs/common';
import { FieldCipher } from '../../platform/crypto/field-cipher.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { Subject } from '../../platform/database/generated/client.js';
import { toJson } from '../../platform/database/json.js';
import type { Scope } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { once } from '../../platform/idempotency/once.js';
import { identityEvent, type IdentityEvent } from '../../platform/outbox/identity-event.js';
import { Outbox } from '../../platform/outbox/outbox.js';
import { DAY_MS } from '../../platform/time/durations.js';
import { parseInstant } from '../../platform/time/instants.js';
import type { Hit, ScreenedParty } from '../../screening/hit.js';
import { Screener } from '../../screening/screener.js';
import { standingOf, withFinding } from '../standing.js';
import { SubjectHooks } from '../subject-hooks.js';
import type { ActivityReceipt } from '../subject.responses.js';
import { customerIdOf, referenceTo, SubjectsService } from '../subjects.service.js';
import { withNewcomer } from '../subject-parties.js';
import { activityOf, withTime } from './recent-activity.js';
import type { Report } from './reports.js';

export interface Recording {
  scope: Scope;
  subjectId: string;
  idempotencyKey?: string;
}

/** Folds what an organization reports into the subject, where monitoring reads it. */
@Injectable()
export class ActivityService {
  constructor(
    private readonly database: Database,
    private readonly subjects: SubjectsService,
    private readonly screener: Screener,
    private readonly hooks: SubjectHooks,
    private readonly cipher: FieldCipher,
    private readonly outbox: Outbox,
  ) {}

  async record(
    { scope, subjectId, idempotencyKey: key }: Recording,
    report: Report,
  ): Promise<{ answer: ActivityReceipt; replayed: boolean }> {
    const atMs = timeOf(report);
    const found = await this.subjects.get(scope, subjectId);
    if (report.type === 'identity.director.changed') await this.requireKnownBusiness(found);
    const newcomer = report.newcomer
      ? { name: report.newcomer, type: 'person' as const }
      : undefined;
    const hits = newcomer ? await this.screen(found, newcomer) : [];
    return this.database.transaction(async (tx) => {
      const subject = await this.subjects.lock(tx, scope, subjectId);
      const work = async (): Promise<ActivityReceipt> => {
        const events = await this.apply(tx, subject, report, atMs);
        if (newcomer) await this.admit(tx, subject, newcomer, hits);
        return {
          subjectId,
          emittedEvents: events.map(({ payload }) => ({
            id: payload.eventId,
            type: payload.eventType,
          })),
        };
      };
      if (!key) return { answer: await work(), replayed: false };
      const keyed = {
        organizationId: scope.organizationId,
        scope: `${report.type} ${subjectId}`,
        key,
      };
      return once(tx, keyed, report.body, work);
    });
  }

  private async requireKnownBusiness(subject: Subject): Promise<void> {
    if (subject.type === 'business' && (await this.subjects.wasAssessedByVerification(subject)))
      return;
    throw ApiError.conflict(
      'not_a_verified_business',
      'Directors can be reported only for a business that has been through KYB.',
    );
  }

  private async apply(
    tx: PrismaTransaction,
    subject: Subject,
    report: Report,
    atMs: number,
  ): Promise<IdentityEvent[]> {
    const { type, summary, remembered, concerns = {} } = report;
    const { organizationId, id: subjectId } = subject;
    const occurredAt = new Date(atMs);
    const event = identityEvent(subject, type, {
      ...referenceTo(subject),
      ...report.announced,
      occurred_at: occurredAt,
    });
    const id = event.payload.eventId;
    const sealed = this.cipher.encrypt(JSON.stringify(report.body), {
      ownerId: organizationId,
      purpose: 'subject event',
    });
    await tx.subjectEvent.create({
      data: { organizationId, id, subjectId, type, summary, report: sealed, occurredAt },
    });
    await this.outbox.publish(tx, organizationId, event);
    if (remembered) {
      await this.subjects.change(tx, subject, {
        activity: toJson(withTime(activityOf(subject), remembered, atMs)),
      });
    }

    const before = standingOf(subject);
    const after = Object.entries(concerns).reduce(
      (standing, [topic, found]) =>
        withFinding(standing, topic, { sourceId: id, atMs, concerns: found }),
      before,
    );
    return after === before
      ? [event]
      : [event, await this.subjects.reassess(tx, subject, after, id)];
  }

  private async screen(subject: Subject, party: ScreenedParty): Promise<Hit[]> {
    const request = { customerId: customerIdOf(subject), parties: [party] };
    const tenant = await this.screener.tenant(subject.organizationId);
    return (await this.screener.screenOne(tenant, request)).hits;
  }

  private async admit(
    tx: PrismaTransaction,
    subject: Subject,
    party: ScreenedParty,
    hits: Hit[],
  ): Promise<void> {
    const changed = await this.subjects.change(tx, subject, {
      parties: toJson(withNewcomer(subject, party)),
    });
    await this.hooks.hitReviewer?.reviewNewHits(tx, changed, hits);
  }
}

function timeOf({ body }: Report): number {
  const atMs = parseInstant(body.occurred_at ?? '') ?? Date.now();
  if (atMs > Date.now() + DAY_MS)
    throw ApiError.invalidField('occurred_at', 'must not be more than 24 hours ahead');
  // A time ahead would outrank the reports that follow it.
  return Math.min(atMs, Date.now());
}
