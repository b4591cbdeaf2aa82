import { Injectable } from '@nestjs/common';
import { AlertsService } from '../alerts/alerts.service.js';
import { toUserSummary } from '../orgs/membership.responses.js';
import { Database } from '../platform/database/database.js';
import type { Member } from '../platform/http/access.js';
import { TransactionsService } from '../transactions/transactions.service.js';
import type { CaseDetail, CaseFile, TimelineEvent } from './case.responses.js';
import { CasesService } from './cases.service.js';
import { counterpartiesOf, customerActivity } from './customer-activity.js';
import { EvidenceService } from './evidence/evidence.service.js';
import { NotesService } from './notes/notes.service.js';
import { ReadMarks } from './notes/read-marks.js';
import { CASE_MOVES, movesFor } from './workflow/moves.js';

const ONE_PAGE = { pageSize: 200 };
const EVENTS_ON_SCREEN = 500;

/** Puts together all that is on record about a case. */
@Injectable()
export class CaseFileService {
  constructor(
    private readonly database: Database,
    private readonly cases: CasesService,
    private readonly alerts: AlertsService,
    private readonly transactions: TransactionsService,
    private readonly notes: NotesService,
    private readonly marks: ReadMarks,
    private readonly evidence: EvidenceService,
  ) {}

  async detail(member: Member, id: string): Promise<CaseDetail> {
    const file = await this.read(member.organizationId, id, { whole: false });
    const allowedStatuses = movesFor(CASE_MOVES, file.status, member.role);
    return { ...file, allowedStatuses, unread: await this.marks.unread(member, id) };
  }

  async read(
    organizationId: string,
    caseId: string,
    { whole }: { whole: boolean },
  ): Promise<CaseFile> {
    const summary = await this.cases.read(organizationId, caseId);
    const oldestFirst = await this.alerts.findMany(this.database.prisma, organizationId, {
      caseId,
    });
    const alerts = await this.alerts.present(organizationId, oldestFirst.reverse());
    const alert = alerts.reduce((top, other) => (other.riskScore >= top.riskScore ? other : top));
    const transaction = await this.transactions.detail(organizationId, alert.transactionId);
    const related = await this.transactions.related(organizationId, alert.transactionId, ONE_PAGE);
    const activity = customerActivity(transaction, related.data);
    return {
      ...summary,
      alert,
      transaction,
      alerts,
      activity,
      counterparties: counterpartiesOf(transaction, activity, summary.currency),
      notes: await this.notes.list(organizationId, caseId),
      attachments: await this.evidence.list(organizationId, caseId),
      events: await this.timeline(organizationId, caseId, whole),
    };
  }

  private async timeline(
    organizationId: string,
    caseId: string,
    whole: boolean,
  ): Promise<TimelineEvent[]> {
    const events = await this.database.prisma.caseEvent.findMany({
      where: { organizationId, caseId },
      include: { actor: true },
      orderBy: { position: 'desc' },
      ...(!whole && { take: EVENTS_ON_SCREEN }),
    });
    return events.reverse().map(({ type, summary, actor, createdAt }) => ({
      type,
      summary,
      actor: actor && toUserSummary(actor),
      createdAt,
    }));
  }
}
