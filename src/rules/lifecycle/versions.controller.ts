import { Body, Controller, Get, Patch, Post, Query } from '@nestjs/common';
import { Caller, LEADS, type Member, RequireLogin } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { IdParam } from '../../platform/http/input/id-param.js';
import { PageQuery } from '../../platform/http/paging.js';
import {
  OneRuleResponse,
  RuleChangeResponse,
  toChangeResponse,
  toRuleResponse,
} from '../rule.responses.js';
import { RulesService } from '../rules.service.js';
import { DiffQuery, EditRuleRequest } from './lifecycle.requests.js';
import { VersionParam } from './version-param.js';
import { RuleDiffResponse, RuleVersionPage } from './version.responses.js';
import { VersionsService } from './versions.service.js';

@Controller('api/v1/rules/:id')
export class VersionsController {
  constructor(
    private readonly rules: RulesService,
    private readonly versions: VersionsService,
  ) {}

  @Get()
  @RequireLogin()
  @Endpoint('Read a rule, at the version in force', OneRuleResponse)
  async get(@Caller() member: Member, @IdParam('rule') id: string): Promise<OneRuleResponse> {
    return { success: true, data: toRuleResponse(await this.rules.get(member.organizationId, id)) };
  }

  @Patch()
  @RequireLogin(...LEADS)
  @Endpoint('Change a rule, as a new version', RuleChangeResponse)
  async edit(
    @Caller() member: Member,
    @IdParam('rule') id: string,
    @Body() body: EditRuleRequest,
  ): Promise<RuleChangeResponse> {
    const rule = await this.versions.edit(member, id, body);
    return toChangeResponse(rule, `The rule is at version ${rule.version}.`);
  }

  @Get('versions')
  @RequireLogin()
  @Endpoint("List a rule's versions", RuleVersionPage)
  list(
    @Caller() member: Member,
    @IdParam('rule') id: string,
    @Query() query: PageQuery,
  ): Promise<RuleVersionPage> {
    return this.versions.list(member.organizationId, id, query);
  }

  @Get('versions/:version/diff')
  @RequireLogin()
  @Endpoint('Show how a version differs from another', RuleDiffResponse)
  async diff(
    @Caller() member: Member,
    @IdParam('rule') id: string,
    @VersionParam() version: number,
    @Query() { from }: DiffQuery,
  ): Promise<RuleDiffResponse> {
    const data = await this.versions.diff(member.organizationId, id, version, from);
    return { success: true, data };
  }

  @Post('versions/:version/restore')
  @RequireLogin(...LEADS)
  @Endpoint('Copy a version, as a new one', RuleChangeResponse)
  async restore(
    @Caller() member: Member,
    @IdParam('rule') id: string,
    @VersionParam() version: number,
  ): Promise<RuleChangeResponse> {
    const rule = await this.versions.restore(member, id, version);
    return toChangeResponse(rule, `The rule is at version ${rule.version}.`);
  }
}
