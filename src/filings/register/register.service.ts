import { Readable } from 'node:stream';
import { Injectable, type StreamableFile } from '@nestjs/common';
import { lockOrganization } from '../../orgs/organization-lock.js';
import { Audit } from '../../platform/audit/audit.js';
import { Database } from '../../platform/database/database.js';
import { toJson } from '../../platform/database/json.js';
import type { Actor } from '../../platform/http/access.js';
import { ApiError } from '../../platform/http/api-error.js';
import { download } from '../../platform/http/downloads.js';
import { type Page, readPage } from '../../platform/http/paging.js';
import { hoursAfter } from '../deadlines/deadline.js';
import { FilingSettingsService } from '../settings/settings.service.js';
import { FilingStore } from './filing-store.js';
import type { FilingQuery, FilingStatusRequest } from './filing.requests.js';
import {
  fileNameOf,
  type FilingRecord,
  type FilingResponse,
  historyOf,
  toFilingResponse,
} from './filing.responses.js';
import { FILING_MOVES } from './moves.js';

/** The filings that exist, and what became of them. */
@Injectable()
export class RegisterService {
  constructor(
    private readonly database: Database,
    private readonly store: FilingStore,
    private readonly settings: FilingSettingsService,
    private readonly audit: Audit,
  ) {}

  async list(organizationId: string, query: FilingQuery): Promise<Page<FilingResponse>> {
    const { filing } = this.database.prisma;
    const { status, kind, caseId, reference } = query;
    const where = {
      organizationId,
      ...(status && { status }),
      ...(kind && { kind }),
      ...(caseId && { caseId }),
      ...(reference && { reference }),
    };
    const orderBy = [{ createdAt: 'desc' as const }, { id: 'desc' as const }];
    const page = await readPage(
      query,
      (range) => filing.findMany({ where, orderBy, omit: { xml: true }, ...range }),
      () => filing.count({ where }),
    );
    const { warning } = (await this.settings.context(organizationId)).deadlineHours;
    return { ...page, data: page.data.map((one) => toFilingResponse(one, warning)) };
  }

  async read(organizationId: string, id: string): Promise<FilingResponse> {
    const { warning } = (await this.settings.context(organizationId)).deadlineHours;
    return toFilingResponse(await this.store.get(organizationId, id), warning);
  }

  async download(actor: Actor, filing: FilingRecord): Promise<StreamableFile> {
    const xml = Buffer.from(await this.store.readXml(actor, filing));
    return download(fileNameOf(filing), 'application/xml; charset=utf-8', Readable.from([xml]));
  }

  /** Giving the present status again adds its note, and changes nothing else. */
  async move(actor: Actor, id: string, request: FilingStatusRequest): Promise<void> {
    const { organizationId } = actor;
    const { status, statusNote: note = null } = request;
    const { correction } = (await this.settings.context(organizationId)).deadlineHours;
    await this.database.transaction(async (tx) => {
      await lockOrganization(tx, organizationId);
      const filing = await this.store.get(organizationId, id, tx);
      const isMove = status !== filing.status;
      if (isMove) refuseUnlessAllowed(filing, request);
      else if (!note || note === historyOf(filing).at(-1)?.note) return;
      const now = new Date();
      const history = [...historyOf(filing), { status, at: now, by: actor.email, note }];
      const dueAt = isMove && status === 'REJECTED' ? hoursAfter(now, correction) : filing.dueAt;
      const data = { status, history: toJson(history), dueAt };
      await tx.filing.updateMany({ where: { organizationId, id }, data });
      await this.audit.record(tx, actor, {
        action: 'filing.status_changed',
        target: ['filing', id],
        before: { status: filing.status },
        after: { status, note },
      });
    });
  }
}

function refuseUnlessAllowed(filing: FilingRecord, { status }: FilingStatusRequest): void {
  if (filing.superseded) {
    const detail = `A later version of ${filing.reference} exists. Record the result on that one.`;
    throw ApiError.conflict('filing_superseded', detail);
  }
  const allowed = FILING_MOVES[filing.status];
  if (allowed.includes(status)) return;
  const advice = allowed.length > 0 ? `It can become ${allowed.join(' or ')}.` : 'That is final.';
  throw ApiError.conflict('invalid_transition', `This filing is ${filing.status}. ${advice}`);
}
