import { Body, Controller, Get, Patch, Query, StreamableFile } from '@nestjs/common';
import { Caller, INVESTIGATORS, type Member, RequireLogin } from '../platform/http/access.js';
import { FileEndpoint } from '../platform/http/downloads.js';
import { Endpoint } from '../platform/http/endpoint.js';
import { IdParam } from '../platform/http/input/id-param.js';
import { CaseFileService } from './case-file.service.js';
import { CaseQuery, ExportQuery } from './case.requests.js';
import { CaseDetailResponse, CaseFile, CasePage, SingleCaseResponse } from './case.responses.js';
import { CasesService } from './cases.service.js';
import { CaseExportService } from './export/case-export.service.js';
import { CaseChangeRequest } from './workflow/workflow.requests.js';
import { WorkflowService } from './workflow/workflow.service.js';

@Controller('api/v1/cases')
export class CasesController {
  constructor(
    private readonly cases: CasesService,
    private readonly files: CaseFileService,
    private readonly workflow: WorkflowService,
    private readonly exports: CaseExportService,
  ) {}

  @Get()
  @RequireLogin()
  @Endpoint('List cases, newest first', CasePage)
  list(@Caller() member: Member, @Query() query: CaseQuery): Promise<CasePage> {
    return this.cases.list(member.organizationId, query);
  }

  @Get(':id')
  @RequireLogin()
  @Endpoint('Read a case, with its alerts, notes, evidence and timeline', CaseDetailResponse)
  async read(@Caller() member: Member, @IdParam('case') id: string): Promise<CaseDetailResponse> {
    return { success: true, data: await this.files.detail(member, id) };
  }

  @Patch(':id')
  @RequireLogin(...INVESTIGATORS)
  @Endpoint('Move or assign a case. Closing it settles its held payments', SingleCaseResponse)
  async change(
    @Caller() member: Member,
    @IdParam('case') id: string,
    @Body() body: CaseChangeRequest,
  ): Promise<SingleCaseResponse> {
    await this.workflow.changeCase(member, id, body);
    return { success: true, data: await this.cases.read(member.organizationId, id) };
  }

  @Get(':id/export')
  @RequireLogin()
  @FileEndpoint('Export a case', CaseFile, 'text/csv', 'application/pdf')
  export(
    @Caller() member: Member,
    @IdParam('case') id: string,
    @Query() query: ExportQuery,
  ): Promise<StreamableFile> {
    return this.exports.export(member, id, query.format ?? 'json');
  }
}
