import { Body, Controller, Get, Patch, Query, StreamableFile } from '@nestjs/common';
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
import { FilingStore } from './filing-store.js';
import { FilingQuery, FilingStatusRequest } from './filing.requests.js';
import { FilingPage, SingleFiling } from './filing.responses.js';
import { RegisterService } from './register.service.js';

@Controller('api/v1/regulatory-filings')
export class RegisterController {
  constructor(
    private readonly register: RegisterService,
    private readonly store: FilingStore,
  ) {}

  @Get()
  @RequireLogin(...INVESTIGATORS)
  @Endpoint('List filings and their versions, newest first', FilingPage)
  async list(@Caller() member: Member, @Query() query: FilingQuery): Promise<FilingPage> {
    return { success: true, ...(await this.register.list(member.organizationId, query)) };
  }

  @Get(':id')
  @RequireLogin(...INVESTIGATORS)
  @Endpoint('Read a filing', SingleFiling)
  async read(@Caller() member: Member, @IdParam('filing') id: string): Promise<SingleFiling> {
    return { success: true, data: await this.register.read(member.organizationId, id) };
  }

  @Get(':id/download')
  @RequireLogin(...INVESTIGATORS)
  @FileEndpoint("Download a filing's XML, exactly as it was generated", 'application/xml')
  async download(@Caller() member: Member, @IdParam('filing') id: string): Promise<StreamableFile> {
    return this.register.download(member, await this.store.get(member.organizationId, id));
  }

  @Patch(':id/status')
  @RequireLogin(...LEADS)
  @Endpoint('Record that a filing was submitted, accepted or rejected', SingleFiling)
  async move(
    @Caller() member: Member,
    @IdParam('filing') id: string,
    @Body() body: FilingStatusRequest,
  ): Promise<SingleFiling> {
    await this.register.move(member, id, body);
    return this.read(member, id);
  }
}
