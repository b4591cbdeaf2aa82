import { Body, Controller, Patch, Post } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { SingleAlertResponse } from '../../alerts/alert.responses.js';
import { AlertsService } from '../../alerts/alerts.service.js';
import { Caller, INVESTIGATORS, type Member, RequireLogin } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { IdParam } from '../../platform/http/input/id-param.js';
import { ApiId, SuccessResponse } from '../../platform/http/responses.js';
import { SingleCaseResponse } from '../case.responses.js';
import { CasesService } from '../cases.service.js';
import { CaseOpening } from './case-opening.js';
import { AlertChangeRequest, BulkAlertRequest } from './workflow.requests.js';
import { WorkflowService } from './workflow.service.js';

class RefusedAlert {
  @ApiId() id!: string;
  @ApiProperty() code!: string;
  @ApiProperty() detail!: string;
}

class BulkAlertResponse extends SuccessResponse {
  @ApiProperty({ type: [String] }) changed!: string[];
  @ApiProperty({ type: [RefusedAlert] }) refused!: RefusedAlert[];
}

@Controller('api/v1/alerts')
export class AlertWorkController {
  constructor(
    private readonly workflow: WorkflowService,
    private readonly opening: CaseOpening,
    private readonly alerts: AlertsService,
    private readonly cases: CasesService,
  ) {}

  @Patch(':id')
  @RequireLogin(...INVESTIGATORS)
  @Endpoint('Move or assign an alert. Closing it settles a held payment', SingleAlertResponse)
  async change(
    @Caller() member: Member,
    @IdParam('alert') id: string,
    @Body() body: AlertChangeRequest,
  ): Promise<SingleAlertResponse> {
    await this.workflow.changeAlert(member, id, body, 'one');
    return { success: true, data: await this.alerts.read(member.organizationId, id) };
  }

  @Post('bulk')
  @RequireLogin(...INVESTIGATORS)
  @Endpoint('Move or assign up to 200 alerts, each by the rules for one', BulkAlertResponse)
  async changeMany(
    @Caller() member: Member,
    @Body() { ids, ...work }: BulkAlertRequest,
  ): Promise<BulkAlertResponse> {
    const { changed, refused } = await this.workflow.changeAlerts(member, ids, work);
    return { success: refused.length === 0, changed, refused };
  }

  @Post(':id/open-case')
  @RequireLogin(...INVESTIGATORS)
  @Endpoint("Put an alert into its customer's open case, or a new one", SingleCaseResponse, {
    status: 201,
  })
  async openCase(
    @Caller() member: Member,
    @IdParam('alert') id: string,
  ): Promise<SingleCaseResponse> {
    const caseId = await this.opening.openForAlert(member, id);
    return { success: true, data: await this.cases.read(member.organizationId, caseId) };
  }
}
