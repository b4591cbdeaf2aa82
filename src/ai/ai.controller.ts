import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import {
  Caller,
  INVESTIGATORS,
  LEADS,
  type Member,
  RequireLogin,
} from '../platform/http/access.js';
import { Endpoint } from '../platform/http/endpoint.js';
import { BuildRuleRequest, NarrativeRequest } from './ai.requests.js';
import {
  BuiltRuleResponse,
  NarrativeResponse,
  toBuiltRuleResponse,
  toNarrativeResponse,
} from './ai.responses.js';
import { NarrativesService } from './narratives/narratives.service.js';
import { RuleDraftsService } from './rules/rule-drafts.service.js';

@Controller('api/v1')
export class AiController {
  constructor(
    private readonly drafts: RuleDraftsService,
    private readonly narratives: NarrativesService,
  ) {}

  @Post('ai/rules/build')
  @RequireLogin(...LEADS)
  @Endpoint('Make a draft rule from a scenario in plain words', BuiltRuleResponse)
  async buildRule(
    @Caller() member: Member,
    @Body() { prompt }: BuildRuleRequest,
  ): Promise<BuiltRuleResponse> {
    return toBuiltRuleResponse(await this.drafts.draft(member, prompt));
  }

  @Post('ai/narrative')
  @RequireLogin(...INVESTIGATORS)
  @Endpoint('Write a narrative from the facts given, without storing it', NarrativeResponse)
  async narrate(
    @Caller() member: Member,
    @Body() body: NarrativeRequest,
  ): Promise<NarrativeResponse> {
    return toNarrativeResponse(await this.narratives.ofFacts(member.organizationId, body));
  }

  @Get('transactions/:id/narrative')
  @RequireLogin()
  @Endpoint("Read a transaction's narrative, which is written on first reading", NarrativeResponse)
  async read(@Caller() member: Member, @Param('id') id: string): Promise<NarrativeResponse> {
    return toNarrativeResponse(await this.narratives.ofTransaction(member.organizationId, id));
  }
}
