import { Body, Controller, Get, Post } from '@nestjs/common';
import { Caller, type Member, RequireLogin } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { PreviewRuleRequest } from './preview.request.js';
import { RulePreviewResponse, RuleVocabularyResponse } from './vocabulary.responses.js';
import { VocabularyService } from './vocabulary.service.js';

/** It must be registered before the routes of `rules/{id}`. */
@Controller('api/v1/rules')
export class VocabularyController {
  constructor(private readonly vocabulary: VocabularyService) {}

  @Get('fields')
  @RequireLogin()
  @Endpoint(
    'List the fields, facts, operators and lists that a rule can use',
    RuleVocabularyResponse,
  )
  async fields(@Caller() member: Member): Promise<RuleVocabularyResponse> {
    return { success: true, data: await this.vocabulary.describe(member.organizationId) };
  }

  @Post('preview')
  @RequireLogin()
  @Endpoint('Check a rule and put it into words, without saving it', RulePreviewResponse)
  async preview(
    @Caller() member: Member,
    @Body() body: PreviewRuleRequest,
  ): Promise<RulePreviewResponse> {
    return { success: true, data: await this.vocabulary.preview(member.organizationId, body) };
  }
}
