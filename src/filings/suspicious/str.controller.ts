import { Body, Controller, Delete, Get, Put, Query, Res, StreamableFile } from '@nestjs/common';
import type { Response } from 'express';
import {
  Caller,
  INVESTIGATORS,
  LEADS,
  type Member,
  RequireLogin,
} from '../../platform/http/access.js';
import { FileEndpoint } from '../../platform/http/downloads.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { IdParam } from '../../platform/http/input/id-param.js';
import { EnrichmentRequest } from '../parties/party.requests.js';
import { checkedBy } from '../register/filing.responses.js';
import { RegisterService } from '../register/register.service.js';
import { CaseReadiness } from './case-readiness.responses.js';
import { ContextRequest, StrExportQuery } from './context.requests.js';
import { StrDrafts } from './str-drafts.js';
import { StrService } from './str.service.js';

@Controller('api/v1/cases/:id/export/goaml')
export class StrController {
  constructor(
    private readonly strs: StrService,
    private readonly drafts: StrDrafts,
    private readonly register: RegisterService,
  ) {}

  @Get()
  @RequireLogin(...LEADS)
  @FileEndpoint("Generate a case's STR, and keep it as a filing", 'application/xml')
  async export(
    @Caller() member: Member,
    @IdParam('case') id: string,
    @Query() query: StrExportQuery,
    @Res({ passthrough: true }) response: Response,
  ): Promise<StreamableFile> {
    const filing = await this.strs.export(member, id, query.followUp === 'true');
    response.setHeader('X-Filing-Id', filing.id);
    response.setHeader('X-Filing-Validation', checkedBy(filing));
    return this.register.download(member, filing);
  }

  @Get('validate')
  @RequireLogin(...INVESTIGATORS)
  @Endpoint("List what a case's STR still lacks", CaseReadiness)
  readiness(@Caller() member: Member, @IdParam('case') id: string): Promise<CaseReadiness> {
    return this.strs.readiness(member.organizationId, id);
  }

  @Put('enrichment')
  @RequireLogin(...INVESTIGATORS)
  @Endpoint("Enter details of the STR's parties", CaseReadiness)
  async enrich(
    @Caller() member: Member,
    @IdParam('case') id: string,
    @Body() body: EnrichmentRequest,
  ): Promise<CaseReadiness> {
    await this.strs.enrich(member, id, body.parties);
    return this.readiness(member, id);
  }

  @Put('context')
  @RequireLogin(...INVESTIGATORS)
  @Endpoint("Enter the STR's narrative, indicators and payments", CaseReadiness, {
    description: 'The first save confirms the suspicion, which starts the deadline.',
  })
  async enterContext(
    @Caller() member: Member,
    @IdParam('case') id: string,
    @Body() body: ContextRequest,
  ): Promise<CaseReadiness> {
    await this.drafts.change(member, id, body);
    return this.readiness(member, id);
  }

  @Delete('context')
  @RequireLogin(...LEADS)
  @Endpoint('Discard an STR that was never generated, and its deadline', CaseReadiness)
  async discard(@Caller() member: Member, @IdParam('case') id: string): Promise<CaseReadiness> {
    await this.drafts.discard(member, id);
    return this.readiness(member, id);
  }
}
