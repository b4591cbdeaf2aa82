import { Controller, Get, Query, StreamableFile } from '@nestjs/common';
import { AuditReader } from '../../platform/audit/audit-reader.js';
import { Caller, type Member, RequireLogin } from '../../platform/http/access.js';
import { csvDownload, FileEndpoint } from '../../platform/http/downloads.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { AuditQuery } from './audit-log.requests.js';
import {
  AUDIT_COLUMNS,
  AuditPage,
  ChainCheckResponse,
  toAuditEntryResponse,
  toAuditRows,
} from './audit-log.responses.js';

@Controller('api/v1/orgs/audit-logs')
export class AuditLogController {
  constructor(private readonly audit: AuditReader) {}

  @Get()
  @RequireLogin()
  @Endpoint('List the audit log, newest first', AuditPage)
  async list(@Caller() member: Member, @Query() query: AuditQuery): Promise<AuditPage> {
    const page = await this.audit.list(member, query);
    return { ...page, data: page.data.map(toAuditEntryResponse) };
  }

  @Get('export.csv')
  @RequireLogin()
  @FileEndpoint('Export every matching entry, oldest first', 'text/csv')
  export(@Caller() member: Member, @Query() query: AuditQuery): StreamableFile {
    const rows = toAuditRows(this.audit.readAll(member, query));
    return csvDownload('audit-log.csv', AUDIT_COLUMNS, rows);
  }

  @Get('verify')
  @RequireLogin()
  @Endpoint('Check the hash chain of the whole log', ChainCheckResponse)
  verify(@Caller() member: Member): Promise<ChainCheckResponse> {
    return this.audit.checkChain(member);
  }
}
