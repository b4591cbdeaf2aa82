import { Injectable } from '@nestjs/common';
import { getCase } from '../../cases/get-case.js';
import { lockOrganization } from '../../orgs/organization-lock.js';
import { Audit } from '../../platform/audit/audit.js';
import { FieldCipher, type FieldContext } from '../../platform/crypto/field-cipher.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { MINUTE_MS } from '../../platform/time/durations.js';
import { parseInstant } from '../../platform/time/instants.js';
import { overlay } from '../entered/overlay.js';
import { getPayments } from '../payments/find-payments.js';
import type { ContextRequest } from './context.requests.js';

const CLOCK_SKEW_MS = 5 * MINUTE_MS;

/** What analysts have written for a case's STR. It leaves no mark on the case, which viewers read. */
@Injectable()
export class StrDrafts {
  constructor(
    private readonly database: Database,
    private readonly cipher: FieldCipher,
    private readonly audit: Audit,
  ) {}

  async read(
    db: PrismaTransaction,
    organizationId: string,
    caseId: string,
  ): Promise<ContextRequest> {
    const draft = await db.filingDraft.findFirst({ where: { organizationId, caseId } });
    if (!draft) return {};
    const json = this.cipher.decrypt(draft.context, context(organizationId, caseId));
    return JSON.parse(json) as ContextRequest;
  }

  change(actor: Actor, caseId: string, request: ContextRequest): Promise<void> {
    const { organizationId } = actor;
    return this.database.transaction(async (tx) => {
      await lockOrganization(tx, organizationId);
      await getCase(tx, organizationId, caseId);
      await getPayments(tx, organizationId, request.transactionIds ?? []);
      const entered = overlay(await this.read(tx, organizationId, caseId), request);
      const suspicionConfirmedAt = confirmedAt(entered);
      const json = JSON.stringify({ ...entered, suspicionConfirmedAt });
      const sealed = this.cipher.encrypt(json, context(organizationId, caseId));
      const update = { context: sealed, suspicionConfirmedAt };
      await tx.filingDraft.upsert({
        where: { organizationId_caseId: { organizationId, caseId } },
        create: { organizationId, caseId, ...update },
        update,
      });
      await this.audit.record(tx, actor, {
        action: 'filing.context_entered',
        target: ['case', caseId],
        after: { fields: Object.keys(overlay(request)), suspicionConfirmedAt },
      });
    });
  }

  /** For a suspicion that is withdrawn before any report is generated. */
  discard(actor: Actor, caseId: string): Promise<void> {
    const where = { organizationId: actor.organizationId, caseId };
    return this.database.transaction(async (tx) => {
      await lockOrganization(tx, actor.organizationId);
      await getCase(tx, actor.organizationId, caseId);
      if ((await tx.filing.count({ where })) > 0) {
        throw ApiError.conflict('filing_exists', 'This case has a filing, so its draft is kept.');
      }
      const { count } = await tx.filingDraft.deleteMany({ where });
      if (count === 0) return;
      await this.audit.record(tx, actor, { action: 'filing.discarded', target: ['case', caseId] });
    });
  }
}

function confirmedAt({ suspicionConfirmedAt = '' }: ContextRequest): Date {
  const timeMs = parseInstant(suspicionConfirmedAt) ?? Date.now();
  if (timeMs > Date.now() + CLOCK_SKEW_MS) {
    throw ApiError.invalidField('suspicionConfirmedAt', 'must not be in the future');
  }
  return new Date(timeMs);
}

function context(organizationId: string, caseId: string): FieldContext {
  return { ownerId: organizationId, purpose: `filing draft ${caseId}` };
}
