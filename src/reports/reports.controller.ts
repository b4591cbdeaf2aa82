import { Controller, Get, Query, type StreamableFile } from '@nestjs/common';
import { Caller, type Member, RequireLogin } from '../platform/http/access.js';
import { csvDownload, FileEndpoint } from '../platform/http/downloads.js';
import { Endpoint } from '../platform/http/endpoint.js';
import { REPORT_COLUMNS, reportRows } from './report-csv.js';
import { toOverview } from './report-json.js';
import { ReportQuery } from './report.requests.js';
import { OverviewResponse } from './report.responses.js';
import { ReportsService } from './reports.service.js';

@Controller('api/v1/reports/overview')
export class ReportsController {
  constructor(private readonly reports: ReportsService) {}

  @Get()
  @RequireLogin()
  @Endpoint("Sum up a period's payments, alerts and cases", OverviewResponse)
  async overview(@Caller() member: Member, @Query() query: ReportQuery): Promise<OverviewResponse> {
    return toOverview(await this.reports.overview(member.organizationId, query));
  }

  @Get('export.csv')
  @RequireLogin()
  @FileEndpoint('Export the overview', 'text/csv')
  async export(@Caller() member: Member, @Query() query: ReportQuery): Promise<StreamableFile> {
    const report = await this.reports.overview(member.organizationId, query);
    const { firstDay, lastDay } = report.scope.calendar;
    const fileName = `overview-${firstDay}-to-${lastDay}.csv`;
    return csvDownload(fileName, REPORT_COLUMNS, reportRows(report));
  }
}
