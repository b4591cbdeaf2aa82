import { hash, randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Audit } from '../../platform/audit/audit.js';
import { FieldCipher, type FieldContext } from '../../platform/crypto/field-cipher.js';
import { Database, type PrismaTransaction } from '../../platform/database/database.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import type { PreparedReport } from '../readiness/report-preparer.js';
import type { FilingRecord } from './filing.responses.js';

const SUBMISSION_DATE = /<submission_date>[^<]*/;

export interface NewFiling {
  report: PreparedReport;
  dueAt: Date;
  /** The version that it replaces. */
  previous: FilingRecord | undefined;
}

/** Keeps each version's exact XML. */
@Injectable()
export class FilingStore {
  constructor(
    private readonly database: Database,
    private readonly cipher: FieldCipher,
    private readonly audit: Audit,
  ) {}

  async get(
    organizationId: string,
    id: string,
    db: PrismaTransaction = this.database.prisma,
  ): Promise<FilingRecord> {
    const where = { organizationId, id };
    const filing = await db.filing.findFirst({ where, omit: { xml: true } });
    if (!filing) throw ApiError.notFound('filing');
    return filing;
  }

  /** Call it under the organization's lock. */
  async add(tx: PrismaTransaction, actor: Actor, filing: NewFiling): Promise<FilingRecord> {
    const { organizationId } = actor;
    const { report, dueAt, previous } = filing;
    if (previous) await supersede(tx, previous);
    const { kind, reference, caseId = null, rows } = report.request;
    const id = randomUUID();
    const createdAt = new Date();
    const xml = report.document.text;
    const identity = {
      reference,
      version: (previous?.version ?? 0) + 1,
      sha256: hash('sha256', xml),
    };
    const added = await tx.filing.create({
      data: {
        ...identity,
        organizationId,
        id,
        kind,
        caseId,
        dueAt,
        createdAt,
        reportCode: report.reportCode,
        transactionIds: rows.map((row) => row.id),
        history: [
          { status: 'GENERATED', at: createdAt.toISOString(), by: actor.email, note: null },
        ],
        xml: this.cipher.encrypt(xml, context(organizationId, id)),
        contentSha256: contentHash(report),
        schemaSha256: report.schema?.sha256 ?? null,
      },
      omit: { xml: true },
    });
    const change = { action: 'filing.generated', after: { ...identity, caseId } };
    await this.audit.record(tx, actor, { ...change, target: ['filing', id] });
    return added;
  }

  /** It holds BVNs and document numbers, so each reading is audited. */
  readXml(actor: Actor, { organizationId, id }: FilingRecord): Promise<string> {
    return this.database.transaction(async (tx) => {
      const { xml } = await tx.filing.findFirstOrThrow({ where: { organizationId, id } });
      await this.audit.record(tx, actor, { action: 'filing.downloaded', target: ['filing', id] });
      return this.cipher.decrypt(xml, context(organizationId, id));
    });
  }
}

export function refuseUnlessReady({ checklist: { gaps } }: PreparedReport): void {
  const [first] = gaps;
  if (!first) return;
  const errors = gaps.slice(0, 50).map(({ place, message }) => ({ path: place.field, message }));
  const detail = `The report is not ready. ${first.message} The readiness check lists all ${gaps.length}.`;
  throw new ApiError(409, 'filing_not_ready', detail, { errors });
}

/** Whether exporting the report would give this filing again, but for the date. */
export function isSameReport(filing: FilingRecord, report: PreparedReport): boolean {
  const schemaSha256 = report.schema?.sha256 ?? null;
  const isCheckedAlike = filing.status !== 'GENERATED' || filing.schemaSha256 === schemaSha256;
  return filing.contentSha256 === contentHash(report) && isCheckedAlike;
}

export function changedMeanwhile(): ApiError {
  return ApiError.conflict('filing_changed', 'Someone has just changed this filing. Try again.');
}

function contentHash({ document }: PreparedReport): string {
  return hash('sha256', document.text.replace(SUBMISSION_DATE, ''));
}

async function supersede(tx: PrismaTransaction, previous: FilingRecord): Promise<void> {
  const { organizationId, id, status } = previous;
  const where = { organizationId, id, status, superseded: false };
  const { count } = await tx.filing.updateMany({ where, data: { superseded: true } });
  if (count === 0) throw changedMeanwhile();
}

function context(organizationId: string, id: string): FieldContext {
  return { ownerId: organizationId, purpose: `filing ${id}` };
}
