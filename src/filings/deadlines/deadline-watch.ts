import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Database } from '../../platform/database/database.js';
import { FILING_DUE } from '../../platform/outbox/filing-event.js';
import { Outbox } from '../../platform/outbox/outbox.js';
import { Scheduler } from '../../platform/scheduler/scheduler.js';
import { MINUTE_MS } from '../../platform/time/durations.js';
import { localDay } from '../../platform/time/instants.js';
import { FilingSettingsService } from '../settings/settings.service.js';
import { timeInWords } from '../wording.js';
import type { OpenDeadline } from './deadline.responses.js';
import { DeadlinesService } from './deadlines.service.js';

/** An organization that has never set up or begun a filing is taken to file elsewhere. */
const FIND_FILERS = `
  SELECT organization_id AS id FROM filing_settings
  UNION SELECT organization_id FROM filing_drafts`;

/** Warns of each deadline once as it nears, and once when it has passed. */
@Injectable()
export class DeadlineWatch implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly scheduler: Scheduler,
    private readonly outbox: Outbox,
    private readonly settings: FilingSettingsService,
    private readonly deadlines: DeadlinesService,
  ) {}

  onModuleInit(): void {
    this.scheduler.forEach(MINUTE_MS, 'warn of filing deadlines', {
      find: async () => (await this.database.sql.query<{ id: string }>(FIND_FILERS)).rows,
      handle: ({ id }) => this.watch(id),
    });
  }

  private async watch(organizationId: string): Promise<void> {
    const context = await this.settings.context(organizationId);
    for (const deadline of await this.deadlines.list(context)) {
      if (deadline.state !== 'on_time') await this.warn(organizationId, deadline, context.timezone);
    }
  }

  private warn(organizationId: string, deadline: OpenDeadline, zone: string): Promise<void> {
    return this.database.transaction(async (tx) => {
      const data = [{ organizationId, key: keyOf(deadline, zone) }];
      const { count } = await tx.filingWarning.createMany({ data, skipDuplicates: true });
      if (count === 0) return;
      const time = timeInWords(deadline.dueAt, zone);
      const verb = deadline.state === 'overdue' ? 'was' : 'is';
      const summary = `${deadline.summary}: it ${verb} due at ${time}, ${zone} time.`;
      const payload = { summary, path: '/filings' };
      await this.outbox.publish(tx, organizationId, { type: FILING_DUE, payload });
    });
  }
}

/** Reportable payments keep coming, so they are warned of by the day. */
function keyOf({ caseId, filingId, kind, dueAt, state }: OpenDeadline, zone: string): string {
  const owner = caseId ?? filingId;
  return owner
    ? `${owner} ${dueAt.toISOString()} ${state}`
    : `${kind} ${localDay(Date.now(), zone)} ${state}`;
}
