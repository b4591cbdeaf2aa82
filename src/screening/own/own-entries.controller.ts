import { Body, Controller, Delete, Get, Post, Query, UploadedFile } from '@nestjs/common';
import { Caller, LEADS, type Member, RequireLogin } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { IdParam } from '../../platform/http/input/id-param.js';
import { SuccessResponse } from '../../platform/http/responses.js';
import { type FormFile, requireFile, TakesFile } from '../../platform/http/uploads.js';
import { MAX_ROWS } from './entries-csv.js';
import { OwnEntriesService } from './own-entries.service.js';
import { OwnEntryQuery, OwnEntryRequest } from './own-entry.requests.js';
import { OwnEntryPage, OwnUploadResponse, SingleOwnEntryResponse } from './own-entry.responses.js';

@Controller('api/v1/screening/own-entries')
export class OwnEntriesController {
  constructor(private readonly entries: OwnEntriesService) {}

  @Get()
  @RequireLogin()
  @Endpoint("The organization's own list", OwnEntryPage)
  list(@Caller() member: Member, @Query() query: OwnEntryQuery): Promise<OwnEntryPage> {
    return this.entries.list(member.organizationId, query);
  }

  @Post()
  @RequireLogin(...LEADS)
  @Endpoint('List a name, account, BVN, device, IP address or wallet', SingleOwnEntryResponse, {
    status: 201,
  })
  async add(
    @Caller() member: Member,
    @Body() body: OwnEntryRequest,
  ): Promise<SingleOwnEntryResponse> {
    return { success: true, data: await this.entries.add(member, body) };
  }

  @Post('upload')
  @RequireLogin(...LEADS)
  @TakesFile({ megabytes: 10 })
  @Endpoint(
    `Add up to ${MAX_ROWS} entries from a CSV file: all of them, or none`,
    OwnUploadResponse,
  )
  async upload(
    @Caller() member: Member,
    @UploadedFile() form?: FormFile,
  ): Promise<OwnUploadResponse> {
    const { originalname, buffer } = requireFile(form);
    return {
      success: true,
      data: await this.entries.upload(member, originalname, buffer),
    };
  }

  @Get(':id')
  @RequireLogin()
  @Endpoint('One entry, even if it has been removed', SingleOwnEntryResponse)
  async read(
    @Caller() member: Member,
    @IdParam('entry') id: string,
  ): Promise<SingleOwnEntryResponse> {
    return { success: true, data: await this.entries.read(member.organizationId, id) };
  }

  @Delete(':id')
  @RequireLogin(...LEADS)
  @Endpoint('Take an entry off the list', SuccessResponse)
  async remove(@Caller() member: Member, @IdParam('entry') id: string): Promise<SuccessResponse> {
    await this.entries.remove(member, id);
    return { success: true };
  }
}
