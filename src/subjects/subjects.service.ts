import { Injectable } from '@nestjs/common';
import { Database, type PrismaTransaction } from '../platform/database/database.js';
import type { Prisma, RiskAssessment, Subject } from '../platform/database/generated/client.js';
import { toJson } from '../platform/database/json.js';
import type { Scope } from '../platform/http/access.js';
import { ApiError } from '../platform/http/api-error.js';
import { identityEvent, type IdentityEvent } from '../platform/outbox/identity-event.js';
import { Outbox } from '../platform/outbox/outbox.js';
import { assessRisk, PEP_HIT, SANCTIONS_HIT } from './risk.js';
import { concernsOf, type Standing } from './standing.js';

const SUBJECTS_PER_PAGE = 100;

@Injectable()
export class SubjectsService {
  constructor(
    private readonly database: Database,
    private readonly outbox: Outbox,
  ) {}

  async get(
    { organizationId, environment }: Scope,
    id: string,
    db: PrismaTransaction = this.database.prisma,
  ): Promise<Subject> {
    const subject = await db.subject.findFirst({ where: { organizationId, environment, id } });
    if (!subject) throw ApiError.notFound('subject');
    return subject;
  }

  /** Every production subject of an organization, a page at a time. */
  async *inProduction(organizationId: string): AsyncIterable<Subject[]> {
    let page: Subject[] = [];
    do {
      page = await this.database.prisma.subject.findMany({
        where: { organizationId, environment: 'production', id: { gt: page.at(-1)?.id ?? '' } },
        orderBy: { id: 'asc' },
        take: SUBJECTS_PER_PAGE,
      });
      yield page;
    } while (page.length === SUBJECTS_PER_PAGE);
  }

  /** Guards the subject and its verifications. It comes before the wallet and the audit log. */
  async lock(tx: PrismaTransaction, scope: Scope, id: string): Promise<Subject> {
    await tx.$executeRaw`
      SELECT 1 FROM subjects WHERE organization_id = ${scope.organizationId}::uuid AND id = ${id}
      FOR NO KEY UPDATE`;
    return this.get(scope, id, tx);
  }

  change(
    tx: PrismaTransaction,
    { organizationId, id }: Subject,
    data: Prisma.SubjectUpdateInput,
  ): Promise<Subject> {
    return tx.subject.update({ where: { organizationId_id: { organizationId, id } }, data });
  }

  /** Stores a new standing with the risk that follows from it, and announces that. */
  async reassess(
    tx: PrismaTransaction,
    subject: Subject,
    standing: Standing,
    sourceId: string,
  ): Promise<IdentityEvent> {
    const { organizationId, id: subjectId } = subject;
    const { score, level, decision, explanations } = assessRisk(concernsOf(standing));
    const has = (wanted: string): boolean => explanations.some(({ code }) => code === wanted);
    const [sanctionsHit, pepHit] = [has(SANCTIONS_HIT), has(PEP_HIT)];
    await this.change(tx, subject, {
      standing: toJson(standing),
      recommendation: decision,
      riskScore: score,
      riskLevel: level,
      sanctionsHit,
      pepHit,
    });
    await tx.riskAssessment.create({
      data: {
        organizationId,
        subjectId,
        score,
        level,
        decision,
        explanations: toJson(explanations),
        sourceId,
      },
    });
    const event = identityEvent(subject, 'identity.risk.updated', {
      ...referenceTo(subject),
      risk_score: score,
      risk_level: level,
      previous_risk_level: subject.riskLevel,
      decision_recommendation: decision,
      sanctions_hit: sanctionsHit,
      pep_hit: pepHit,
    });
    await this.outbox.publish(tx, organizationId, event);
    return event;
  }

  /** Whether a verification has assessed it. A reported screening gives a risk too, but is none. */
  async wasAssessedByVerification({ organizationId, id: subjectId }: Subject): Promise<boolean> {
    const found = await this.database.prisma.riskAssessment.findFirst({
      where: { organizationId, subjectId, sourceId: { startsWith: 'ver_' } },
      select: { position: true },
    });
    return found !== null;
  }

  /** Newest first. */
  riskHistory({ organizationId, id: subjectId }: Subject, take: number): Promise<RiskAssessment[]> {
    const { riskAssessment } = this.database.prisma;
    return riskAssessment.findMany({
      where: { organizationId, subjectId },
      orderBy: { position: 'desc' },
      take,
    });
  }
}

/** How an event names its subject. */
export function referenceTo({ id, externalRef }: Subject): object {
  return { subject_id: id, external_ref: externalRef };
}

/** What payments call the subject, if they know it. */
export function customerIdOf({ id, externalRef, environment }: Subject): string {
  // A hit that is cleared in the sandbox must not go quiet in production.
  return environment === 'production' && externalRef ? externalRef : id;
}
