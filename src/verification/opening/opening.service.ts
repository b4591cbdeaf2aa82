import { Injectable } from '@nestjs/common';
import stringify from 'safe-stable-stringify';
import type { Author } from '../../platform/audit/audit-entry.js';
import { Audit } from '../../platform/audit/audit.js';
import { FieldCipher } from '../../platform/crypto/field-cipher.js';
import { lockName } from '../../platform/database/advisory-lock.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { FlowMode, Prisma, Subject } from '../../platform/database/generated/client.js';
import { toJson } from '../../platform/database/json.js';
import type { Scope } from '../../platform/http/access.js';
import { newId } from '../../platform/http/prefixed-id.js';
import { keyReused } from '../../platform/idempotency/idempotency-key.js';
import { DAY_MS } from '../../platform/time/durations.js';
import { parseInstant } from '../../platform/time/instants.js';
import { type Claim, contradicts, findOrCreateSubject } from '../../subjects/find-subject.js';
import { standingOf, withoutProofs } from '../../subjects/standing.js';
import { partiesOf } from '../../subjects/subject-parties.js';
import { SubjectsService } from '../../subjects/subjects.service.js';
import { reserve } from '../../wallet/holds.js';
import type { Submitted } from '../checks/check.js';
import { NOT_YET_RUN } from '../checks/outcome.js';
import { parseRegistration } from '../matching/registration.js';
import { ownParties } from '../own-parties.js';
import { RunLease } from '../running/run-lease.js';
import { SealedInput } from '../sealed-input.js';
import { VerificationPresenter } from '../verification-presenter.js';
import { keyOf, searchTextOf, type VerificationRecord, WHOLE } from '../verification-record.js';
import type { SessionRequest } from '../verification.requests.js';
import { checkRequest } from './check-request.js';
import { toClaim } from './to-claim.js';

const DEFAULT_SESSION_MS = DAY_MS;

export interface Order {
  caller: Scope & Author;
  route: string;
  idempotencyKey: string;
  request: SessionRequest;
  /** Absent for a direct verification. */
  flowMode?: FlowMode;
}

/** Stores a verification with its consent and its holds, once for each idempotency key. */
@Injectable()
export class OpeningService {
  constructor(
    private readonly database: Database,
    private readonly subjects: SubjectsService,
    private readonly sealed: SealedInput,
    private readonly presenter: VerificationPresenter,
    private readonly lease: RunLease,
    private readonly cipher: FieldCipher,
    private readonly audit: Audit,
  ) {}

  /** A new verification comes leased to the caller, who must run it. A repeat gives only the id. */
  open(order: Order): Promise<VerificationRecord | { repeats: string }> {
    const { organizationId, environment } = order.caller;
    checkRequest(order.request, order.flowMode, Date.now());
    const keyed = {
      organizationId,
      scope: `${environment} ${order.route}`,
      key: order.idempotencyKey,
    };
    // Keyed, since a plain hash of a request that holds a BVN could be searched.
    const fingerprint = this.cipher.blindIndex(stringify(order.request), {
      ownerId: organizationId,
      purpose: 'request',
    });
    return this.database.transaction(async (tx) => {
      await lockName(tx, `verifications ${organizationId} ${environment}`);
      const earlier = await tx.idempotencyRecord.findUnique({
        where: { organizationId_scope_key: keyed },
      });
      if (earlier && earlier.fingerprint !== fingerprint) throw keyReused();
      if (earlier) return { repeats: earlier.outcome };
      const created = await this.create(tx, order);
      await tx.idempotencyRecord.create({ data: { ...keyed, fingerprint, outcome: created.id } });
      return created;
    });
  }

  private async create(tx: PrismaTransaction, order: Order): Promise<VerificationRecord> {
    const { caller, request } = order;
    const { organizationId, environment } = caller;
    const id = newId('ver');
    const types = [...new Set(request.checks)];
    const claim = toClaim(this.cipher, organizationId, request.subject);
    const found = await this.subjects.lock(
      tx,
      caller,
      (await findOrCreateSubject(tx, caller, claim)).id,
    );
    const subject = await this.subjects.change(tx, found, {
      ...describe(found, claim, request.subject),
      latestVerificationId: id,
      latestVerificationAt: new Date(),
      verificationStatus: 'pending',
      requestedChecks: types,
    });
    const priced = types.map((checkType) => ({
      checkType,
      countryCode: claim.countryCode,
      subjectType: claim.type,
    }));
    const holds = await reserve(tx, organizationId, environment === 'production' ? priced : [], id);
    const after = { environment, subjectId: subject.id, checks: types };
    const auditRef = await this.audit.record(tx, caller, {
      action: 'verification.requested',
      target: ['verification', id],
      after,
    });
    const checks = types.map((type, position) => ({
      type,
      position,
      outcome: toJson(NOT_YET_RUN),
      holdId: holds.get(type)?.id ?? null,
    }));
    const data = {
      ...this.toRow(id, subject, order),
      auditRef,
      checks: { createMany: { data: checks } },
    };
    const created = await tx.verification.create({ data, include: WHOLE });
    if (!order.flowMode) return created;
    const firstAnswer = this.sealed.sealAnswer(created, await this.presenter.session(tx, created));
    return tx.verification.update({ where: keyOf(created), data: { firstAnswer }, include: WHOLE });
  }

  private toRow(
    id: string,
    subject: Subject,
    { request, flowMode }: Order,
  ): Omit<Prisma.VerificationUncheckedCreateInput, 'auditRef'> {
    const { organizationId, environment, id: subjectId } = subject;
    const { individual, business, country_code: countryCode } = request.subject;
    const { context, metadata, client_reference: clientReference = null } = request;
    const expiresAt = new Date(
      parseInstant(request.session_expires_at ?? '') ?? Date.now() + DEFAULT_SESSION_MS,
    );
    return {
      organizationId,
      environment,
      id,
      subjectId,
      countryCode,
      clientReference,
      ...(flowMode && { flowMode, sessionId: newId('vsn'), expiresAt }),
      searchText: searchTextOf(id, subject, clientReference),
      consent: toJson(request.consent),
      input: this.sealed.seal({ organizationId, id }, { individual, business, context, metadata }),
      runningUntil: this.lease.end(),
      runs: 1,
    };
  }
}

/** What a request adds to its subject. What it leaves out stays as it was. */
function describe(subject: Subject, claim: Claim, submitted: Submitted): Prisma.SubjectUpdateInput {
  const self = ownParties(submitted);
  const { business } = submitted;
  const isOtherBusiness =
    business && (!subject.business || claim.registration !== subject.registration);
  const { kind: entityType, number: registrationNumber } = parseRegistration(
    business?.registration_number ?? '',
  );
  return {
    ...claim,
    ...(contradicts(claim, subject) && { standing: toJson(withoutProofs(standingOf(subject))) }),
    ...(self.length > 0 && { parties: toJson({ ...partiesOf(subject), self }) }),
    ...(isOtherBusiness && {
      business: { legalName: business.legal_name, registrationNumber, entityType },
    }),
  };
}
