import { Body, Controller, Get, Post, Put, Query } from '@nestjs/common';
import {
  Caller,
  INVESTIGATORS,
  LEADS,
  type Member,
  RequireLogin,
} from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { IdParam } from '../../platform/http/input/id-param.js';
import { SuccessResponse } from '../../platform/http/responses.js';
import { PartyBook } from '../parties/party-book.js';
import { EnrichmentRequest } from '../parties/party.requests.js';
import { Readiness } from '../readiness/readiness.responses.js';
import { toReadiness } from '../readiness/to-readiness.js';
import { SingleFiling } from '../register/filing.responses.js';
import { RegisterService } from '../register/register.service.js';
import { ReportableService } from './reportable.service.js';
import { ThresholdReports } from './threshold-reports.js';
import {
  CorrectionRequest,
  ReportableQuery,
  ThresholdCheckRequest,
  ThresholdReportRequest,
} from './threshold.requests.js';
import { ReportablePage } from './threshold.responses.js';

@Controller('api/v1/regulatory-filings')
export class ThresholdsController {
  constructor(
    private readonly reportable: ReportableService,
    private readonly reports: ThresholdReports,
    private readonly book: PartyBook,
    private readonly register: RegisterService,
  ) {}

  @Get('reportable')
  @RequireLogin(...INVESTIGATORS)
  @Endpoint("List a period's reportable payments, oldest first", ReportablePage)
  list(@Caller() member: Member, @Query() query: ReportableQuery): Promise<ReportablePage> {
    return this.reportable.list(member.organizationId, query);
  }

  @Post('threshold-reports/validate')
  @RequireLogin(...INVESTIGATORS)
  @Endpoint('List what a CTR or a foreign transfer report still lacks', Readiness)
  async check(@Caller() member: Member, @Body() body: ThresholdCheckRequest): Promise<Readiness> {
    return toReadiness(await this.reports.preview(member.organizationId, body));
  }

  @Put('parties')
  @RequireLogin(...INVESTIGATORS)
  @Endpoint("Enter details of accounts' holders, for any report", SuccessResponse)
  async enrich(
    @Caller() member: Member,
    @Body() body: EnrichmentRequest,
  ): Promise<SuccessResponse> {
    await this.book.enter(member, body.parties);
    return { success: true };
  }

  @Post('threshold-reports')
  @RequireLogin(...LEADS)
  @Endpoint('Generate a CTR or a foreign transfer report', SingleFiling, { status: 201 })
  async generate(
    @Caller() member: Member,
    @Body() body: ThresholdReportRequest,
  ): Promise<SingleFiling> {
    const { id } = await this.reports.generate(member, body);
    return { success: true, data: await this.register.read(member.organizationId, id) };
  }

  @Post(':id/corrections')
  @RequireLogin(...LEADS)
  @Endpoint('Generate a threshold report again, as a new version', SingleFiling, { status: 201 })
  async correct(
    @Caller() member: Member,
    @IdParam('filing') previousId: string,
    @Body() body: CorrectionRequest,
  ): Promise<SingleFiling> {
    const { id } = await this.reports.correct(member, previousId, body);
    return { success: true, data: await this.register.read(member.organizationId, id) };
  }
}
