import { Body, Controller, Get, Post, Query } from '@nestjs/common';
import { Caller, LEADS, type Member, RequireLogin } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { IdParam } from '../../platform/http/input/id-param.js';
import {
  RuleApprovalChangeResponse,
  RuleApprovalPage,
  toApprovalResponse,
} from './approval.responses.js';
import { ApprovalsService } from './approvals.service.js';
import { ApprovalQuery, RejectionRequest } from './lifecycle.requests.js';

@Controller('api/v1/rules/approvals')
export class ApprovalsController {
  constructor(private readonly approvals: ApprovalsService) {}

  @Get()
  @RequireLogin()
  @Endpoint('List requests to change a rule', RuleApprovalPage)
  async list(@Caller() member: Member, @Query() query: ApprovalQuery): Promise<RuleApprovalPage> {
    const page = await this.approvals.list(member.organizationId, query);
    return { ...page, data: page.data.map((approval) => toApprovalResponse(approval, member)) };
  }

  @Post(':id/approve')
  @RequireLogin(...LEADS)
  @Endpoint("Approve someone else's change, which then holds", RuleApprovalChangeResponse)
  async approve(
    @Caller() member: Member,
    @IdParam('approval request') id: string,
  ): Promise<RuleApprovalChangeResponse> {
    const data = toApprovalResponse(await this.approvals.approve(member, id), member);
    return { success: true, data, message: 'The change is approved and made.' };
  }

  @Post(':id/reject')
  @RequireLogin(...LEADS)
  @Endpoint('Reject a change, with a reason', RuleApprovalChangeResponse)
  async reject(
    @Caller() member: Member,
    @IdParam('approval request') id: string,
    @Body() { reason }: RejectionRequest,
  ): Promise<RuleApprovalChangeResponse> {
    const data = toApprovalResponse(await this.approvals.reject(member, id, reason), member);
    return { success: true, data, message: 'The change is rejected.' };
  }

  @Post(':id/withdraw')
  @RequireLogin(...LEADS)
  @Endpoint('Withdraw your own request', RuleApprovalChangeResponse)
  async withdraw(
    @Caller() member: Member,
    @IdParam('approval request') id: string,
  ): Promise<RuleApprovalChangeResponse> {
    const data = toApprovalResponse(await this.approvals.withdraw(member, id), member);
    return { success: true, data, message: 'The request is withdrawn.' };
  }
}
