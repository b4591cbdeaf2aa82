import { Readable } from 'node:stream';
import { Injectable, type StreamableFile } from '@nestjs/common';
import { OrganizationsService } from '../../orgs/organizations.service.js';
import { Audit } from '../../platform/audit/audit.js';
import { Database } from '../../platform/database/database.js';
import type { Actor } from '../../platform/http/access.js';
import { csvDownload, download } from '../../platform/http/downloads.js';
import { CaseFileService } from '../case-file.service.js';
import { CASE_COLUMNS, caseRows } from './case-csv.js';

@Injectable()
export class CaseExportService {
  constructor(
    private readonly database: Database,
    private readonly files: CaseFileService,
    private readonly organizations: OrganizationsService,
    private readonly audit: Audit,
  ) {}

  async export(actor: Actor, id: string, format: 'json' | 'csv' | 'pdf'): Promise<StreamableFile> {
    const file = await this.files.read(actor.organizationId, id, { whole: true });
    await this.database.transaction((tx) =>
      this.audit.record(tx, actor, {
        action: 'case.exported',
        target: ['case', id],
        after: { format },
      }),
    );
    const fileName = `${file.caseReference}.${format}`;
    if (format === 'csv') return csvDownload(fileName, CASE_COLUMNS, caseRows(file));
    if (format === 'json')
      return download(fileName, 'application/json', Readable.from(JSON.stringify(file, null, 2)));

    const { name: organizationName, timezone } = await this.organizations.get(actor.organizationId);
    // The PDF library is large, and most processes never need it.
    const { casePdf } = await import('./case-pdf.js');
    return download(
      fileName,
      'application/pdf',
      await casePdf(file, { organizationName, timezone, exportedBy: actor.email }),
    );
  }
}
