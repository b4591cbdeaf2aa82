import { Injectable, type StreamableFile } from '@nestjs/common';
import { OrganizationsService } from '../../orgs/organizations.service.js';
import { Audit } from '../../platform/audit/audit.js';
import { Database } from '../../platform/database/database.js';
import type { Actor } from '../../platform/http/access.js';
import { csvDownload } from '../../platform/http/downloads.js';
import { LiveTraffic } from '../../transactions/decision/live-traffic.js';
import { IngestionService } from '../../transactions/ingestion.service.js';
import { planReading } from '../reading/plan.js';
import type { PaymentRow, ReadRow } from '../reading/read-row.js';
import { readRows } from '../reading/read-rows.js';
import type { ReadingPlan } from '../reading/reading-plan.js';
import type { ReadingSettings } from '../reading/settings.requests.js';
import type { Upload } from '../uploads/uploads.js';
import { RowTally } from './row-tally.js';

interface Pass {
  /** Whether to ask the database which payments it has. */
  looksUp: boolean;
  onValid(rows: PaymentRow[]): void | Promise<void>;
}

/** Reads whole files, for validations and runs alike, so that the two agree. */
@Injectable()
export class FileChecker {
  constructor(
    private readonly database: Database,
    private readonly organizations: OrganizationsService,
    private readonly ingestion: IngestionService,
    private readonly traffic: LiveTraffic,
    private readonly audit: Audit,
  ) {}

  /** Refuses settings that leave a question open. */
  async plan({ key, open, reading }: Upload, settings: ReadingSettings): Promise<ReadingPlan> {
    const organization = await this.organizations.get(key.organizationId);
    return planReading(open, reading.layout, settings, organization, () => this.traffic.letPass());
  }

  async check(upload: Upload, plan: ReadingPlan, pass: Pass): Promise<RowTally> {
    const tally = new RowTally();
    for await (const rows of this.read(upload, plan)) {
      const requests = rows.flatMap((row) => (row.kind === 'payment' ? [row.request] : []));
      const prospects = pass.looksUp
        ? await this.ingestion.foresee(upload.key.organizationId, requests)
        : [];
      await pass.onValid(tally.add(rows, prospects));
    }
    return tally;
  }

  /** The invalid rows as they were written, to be mended and imported. They may hold BVNs, so it is audited. */
  async rejectedRows(actor: Actor, upload: Upload, plan: ReadingPlan): Promise<StreamableFile> {
    await this.database.transaction((tx) =>
      this.audit.record(tx, actor, {
        action: 'import.rejected_rows_downloaded',
        target: ['import_upload', upload.key.uploadId],
      }),
    );
    const { headers } = upload.reading.layout;
    const rows = rejectedAmong(this.read(upload, plan), headers.length);
    return csvDownload(
      'rejected-rows.csv',
      [...headers, 'Rejected line', 'Rejected because'],
      rows,
    );
  }

  private async *read(upload: Upload, plan: ReadingPlan): AsyncGenerator<ReadRow[]> {
    let startMs = performance.now();
    for await (const rows of readRows(upload.open, plan)) {
      yield rows;
      await this.traffic.giveWay(startMs);
      startMs = performance.now();
    }
  }
}

async function* rejectedAmong(
  batches: AsyncIterable<ReadRow[]>,
  width: number,
): AsyncGenerator<(string | number)[]> {
  for await (const rows of batches) {
    for (const row of rows) {
      if (row.kind !== 'invalid') continue;
      const cells = Array.from({ length: width - 1 }, (_, column) => row.cells[column] ?? '');
      // Cells beyond the header's width are kept, in the last column.
      const last = row.cells.slice(width - 1).join(',');
      const reasons = row.problems.map(({ column, reason }) => `${column}: ${reason}`);
      yield [...cells, last, row.line, reasons.join(' ')];
    }
  }
}
