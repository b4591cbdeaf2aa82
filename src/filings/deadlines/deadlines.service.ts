import { Injectable } from '@nestjs/common';
import { caseReference } from '../../cases/case-reference.js';
import { Database } from '../../platform/database/database.js';
import { UNFILED } from '../register/moves.js';
import type { FilingContext } from '../settings/settings.service.js';
import { THRESHOLD_KINDS } from '../thresholds/reportable.repository.js';
import { ReportableService } from '../thresholds/reportable.service.js';
import { paymentsInWords } from '../wording.js';
import { type Deadline, deadlineAt, hoursAfter } from './deadline.js';
import type { OpenDeadline } from './deadline.responses.js';

const MAX_OF_A_SORT = 200;

const FIND_DRAFTS = `
  SELECT case_id AS "caseId", number, suspicion_confirmed_at AS "confirmedAt"
  FROM filing_drafts d JOIN cases c ON c.organization_id = d.organization_id AND c.id = case_id
  WHERE d.organization_id = $1 AND NOT EXISTS (
    SELECT FROM filings f WHERE f.organization_id = $1 AND f.case_id = d.case_id
  )
  ORDER BY suspicion_confirmed_at LIMIT ${MAX_OF_A_SORT}`;

type Task = Omit<OpenDeadline, keyof Deadline> & { dueAt: Date };

/** All that is still owed to the regulator. */
@Injectable()
export class DeadlinesService {
  constructor(
    private readonly database: Database,
    private readonly reportable: ReportableService,
  ) {}

  async list(context: FilingContext): Promise<OpenDeadline[]> {
    const tasks = [
      ...(await this.drafts(context)),
      ...(await this.filings(context)),
      ...(await this.unreportedPayments(context)),
    ];
    return tasks
      .map((task) => ({ ...task, ...deadlineAt(task.dueAt, context.deadlineHours.warning) }))
      .sort((one, other) => one.secondsLeft - other.secondsLeft);
  }

  private async drafts({ organizationId, deadlineHours }: FilingContext): Promise<Task[]> {
    type Row = { caseId: string; number: number; confirmedAt: Date };
    const { rows } = await this.database.sql.query<Row>(FIND_DRAFTS, [organizationId]);
    return rows.map(({ caseId, number, confirmedAt }) => ({
      kind: 'STR',
      task: 'generate',
      summary: `Generate the STR of ${caseReference(number)}`,
      caseId,
      filingId: null,
      dueAt: hoursAfter(confirmedAt, deadlineHours.STR),
    }));
  }

  private async filings({ organizationId }: FilingContext): Promise<Task[]> {
    const filings = await this.database.prisma.filing.findMany({
      where: { organizationId, superseded: false, status: { in: UNFILED } },
      select: { id: true, kind: true, reference: true, status: true, caseId: true, dueAt: true },
      orderBy: { dueAt: 'asc' },
      take: MAX_OF_A_SORT,
    });
    return filings.map(({ id, reference, status, ...filing }) => ({
      ...filing,
      task: status === 'REJECTED' ? 'correct' : 'submit',
      summary: `${status === 'REJECTED' ? 'Correct' : 'Submit'} ${reference}`,
      filingId: id,
    }));
  }

  /** Imported history is taken to have been reported by the system that it came from. */
  private async unreportedPayments(context: FilingContext): Promise<Task[]> {
    const recent = await this.reportable.find(context);
    const owed = recent.filter(({ reference, isImported }) => reference === null && !isImported);
    return THRESHOLD_KINDS.flatMap((kind) => {
      const [oldest, ...later] = owed.filter((one) => one.kind === kind);
      if (!oldest) return [];
      const summary = `Generate the ${kind} of ${paymentsInWords(later.length + 1)}`;
      const dueAt = hoursAfter(oldest.occurredAt, context.deadlineHours[kind]);
      return [{ kind, task: 'generate' as const, summary, caseId: null, filingId: null, dueAt }];
    });
  }
}
