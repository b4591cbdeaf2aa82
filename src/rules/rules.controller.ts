import { Body, Controller, Delete, Get, Patch, Post } from '@nestjs/common';
import { Caller, LEADS, type Member, RequireLogin } from '../platform/http/access.js';
import { Endpoint } from '../platform/http/endpoint.js';
import { IdParam } from '../platform/http/input/id-param.js';
import { RuleStatusRequest } from './lifecycle/lifecycle.requests.js';
import { CreateRuleRequest } from './rule.requests.js';
import {
  AWAITS_APPROVAL,
  RuleChangeResponse,
  RuleDeletionResponse,
  RuleListResponse,
  toChangeResponse,
  toRuleResponse,
} from './rule.responses.js';
import { RulesService } from './rules.service.js';

@Controller('api/v1/rules')
export class RulesController {
  constructor(private readonly rules: RulesService) {}

  @Get()
  @RequireLogin()
  @Endpoint('List custom rules', RuleListResponse)
  async list(@Caller() member: Member): Promise<RuleListResponse> {
    const rules = await this.rules.list(member.organizationId);
    return { success: true, count: rules.length, data: rules.map(toRuleResponse) };
  }

  @Post()
  @RequireLogin(...LEADS)
  @Endpoint('Create a rule, as a draft', RuleChangeResponse, { status: 201 })
  async create(
    @Caller() member: Member,
    @Body() body: CreateRuleRequest,
  ): Promise<RuleChangeResponse> {
    const data = toRuleResponse(await this.rules.create(member, body));
    return { success: true, data, message: 'The rule is a draft. Make it ACTIVE to use it.' };
  }

  @Patch(':id/status')
  @RequireLogin(...LEADS)
  @Endpoint("Change a rule's status, on every instance at once", RuleChangeResponse)
  async setStatus(
    @Caller() member: Member,
    @IdParam('rule') id: string,
    @Body() { status }: RuleStatusRequest,
  ): Promise<RuleChangeResponse> {
    const rule = await this.rules.setStatus(member, id, status);
    return toChangeResponse(rule, `The rule is now ${status}.`);
  }

  @Delete(':id')
  @RequireLogin('ADMIN')
  @Endpoint('Delete a rule', RuleDeletionResponse)
  async remove(
    @Caller() member: Member,
    @IdParam('rule') id: string,
  ): Promise<RuleDeletionResponse> {
    const { pendingApprovalId } = await this.rules.remove(member, id);
    if (pendingApprovalId) return { success: true, message: AWAITS_APPROVAL, pendingApprovalId };
    return { success: true, message: 'The rule is deleted.' };
  }
}
