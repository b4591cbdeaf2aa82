import { Injectable } from '@nestjs/common';
import { Audit } from '../../platform/audit/audit.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import { toJson } from '../../platform/database/json.js';
import type { Member, Tenant } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { type Page, readPage } from '../../platform/http/paging.js';
import { Outbox } from '../../platform/outbox/outbox.js';
import { escapeLike, foldText } from '../../platform/text/fold.js';
import { DispositionsService } from '../../screening/dispositions/dispositions.service.js';
import { requireSanctionsAuthority } from '../../screening/dispositions/sanctions-authority.js';
import { isSanctionsHit } from '../../screening/hit.js';
import { toWatchlistHit } from '../../screening/hit.responses.js';
import { assessRisk, type Concern, SANCTIONS_HIT } from '../../subjects/risk.js';
import { concernsOf, type Standing, standingOf } from '../../subjects/standing.js';
import { customerIdOf, SubjectsService } from '../../subjects/subjects.service.js';
import { statusEvents } from '../running/verification-events.js';
import { SealedInput } from '../sealed-input.js';
import { VerificationPresenter } from '../verification-presenter.js';
import {
  getVerification,
  hitsOf,
  keyOf,
  type VerificationRecord,
  WHOLE,
} from '../verification-record.js';
import type { Consent } from '../verification.requests.js';
import type { ReviewRequest, VerificationQuery } from './review.requests.js';
import {
  maskSubmitted,
  type Review,
  toItem,
  type VerificationDetail,
  type VerificationItem,
} from './review.responses.js';
import { reviewedConcerns, reviewedStanding } from './reviewed-standing.js';

/** Verifications as members see them, and the decisions that analysts take. */
@Injectable()
export class ReviewService {
  constructor(
    private readonly database: Database,
    private readonly subjects: SubjectsService,
    private readonly dispositions: DispositionsService,
    private readonly presenter: VerificationPresenter,
    private readonly sealed: SealedInput,
    private readonly outbox: Outbox,
    private readonly audit: Audit,
  ) {}

  list({ organizationId }: Tenant, query: VerificationQuery): Promise<Page<VerificationItem>> {
    const { verification } = this.database.prisma;
    const { page: _page, pageSize: _size, limit: _limit, search, ...exact } = query;
    const where = {
      organizationId,
      ...exact,
      ...(search && { searchText: { contains: escapeLike(foldText(search)) } }),
    };
    return readPage(
      query,
      async (range) =>
        (
          await verification.findMany({
            where,
            include: WHOLE,
            orderBy: [{ createdAt: 'desc' }, { id: 'asc' }],
            ...range,
          })
        ).map(toItem),
      () => verification.count({ where }),
    );
  }

  async detail(tenant: Tenant, id: string): Promise<VerificationDetail> {
    const record = await getVerification(this.database.prisma, tenant, { id });
    return {
      ...toItem(record),
      // The hosted page's address is a credential, and is the key holder's to give out.
      verification: { ...this.presenter.verification(record), hosted_url: undefined },
      submitted: maskSubmitted(this.sealed.open(record)),
      consent: record.consent as Consent | null,
      watchlistHits: hitsOf(record).map(toWatchlistHit),
      review: record.review as Review | null,
    };
  }

  decide(member: Member, id: string, request: ReviewRequest): Promise<void> {
    return this.database.transaction(async (tx) => {
      const found = await getVerification(tx, member, { id });
      const subject = await this.subjects.lock(tx, found, found.subjectId);
      const current = await getVerification(tx, member, { id });
      if (current.status !== 'in_review') {
        throw ApiError.conflict(
          'not_in_review',
          `This verification is ${current.status}, and is not waiting for a decision.`,
        );
      }
      const source = { sourceId: id, atMs: current.createdAt.getTime() };
      const standing = reviewedStanding(standingOf(subject), source, request);
      if (sanctionsHitsIn(standing) < sanctionsHitsIn(standingOf(subject))) {
        requireSanctionsAuthority(member, request.reason, 'reason');
      }
      if (request.decision === 'approve') await this.clearHits(tx, member, current, request);
      const decided = await this.complete(tx, member, current, request);
      if (subject.latestVerificationId === id)
        await this.subjects.change(tx, subject, { verificationStatus: 'completed' });
      await this.subjects.reassess(tx, subject, standing, id);
      for (const event of statusEvents(decided))
        await this.outbox.publish(tx, member.organizationId, event);
      await this.audit.record(tx, member, {
        action: 'verification.reviewed',
        target: ['verification', id],
        before: { status: current.status, riskScore: current.riskScore },
        after: { ...request },
      });
    });
  }

  private async clearHits(
    tx: PrismaTransaction,
    member: Member,
    record: VerificationRecord,
    { reason, confirmPep }: ReviewRequest,
  ): Promise<void> {
    const hits = hitsOf(record).filter(({ listType }) => !(confirmPep && listType === 'PEP'));
    if (hits.some(isSanctionsHit)) requireSanctionsAuthority(member, reason, 'reason');
    await this.dispositions.clear(tx, member, {
      customerId: customerIdOf(record.subject),
      sourceId: record.id,
      reason,
      hits,
    });
  }

  private complete(
    tx: PrismaTransaction,
    member: Member,
    record: VerificationRecord,
    request: ReviewRequest,
  ): Promise<VerificationRecord> {
    const { decision, reason } = request;
    const risk = assessRisk(reviewedConcerns(record.explanations as unknown as Concern[], request));
    const now = new Date();
    return tx.verification.update({
      where: keyOf(record),
      data: {
        status: 'completed',
        decision,
        completedAt: now,
        updatedAt: now,
        riskScore: risk.score,
        riskLevel: risk.level,
        explanations: toJson(risk.explanations),
        review: { decision, reason, by: member.email, at: now.toISOString() },
      },
      include: WHOLE,
    });
  }
}

function sanctionsHitsIn(standing: Standing): number {
  return concernsOf(standing).filter(({ code }) => code === SANCTIONS_HIT).length;
}
