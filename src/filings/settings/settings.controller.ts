import { Body, Controller, Delete, Get, Patch, Post, UploadedFile } from '@nestjs/common';
import {
  Caller,
  INVESTIGATORS,
  LEADS,
  type Member,
  RequireLogin,
} from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { type FormFile, requireFile, TakesFile } from '../../platform/http/uploads.js';
import { FilingSchemas } from '../schema/filing-schemas.js';
import { FilingSettingsRequest } from './settings.requests.js';
import { FilingSetupResponse } from './settings.responses.js';
import { FilingSettingsService } from './settings.service.js';

@Controller('api/v1/regulatory-filings')
export class FilingSettingsController {
  constructor(
    private readonly settings: FilingSettingsService,
    private readonly schemas: FilingSchemas,
  ) {}

  @Get('settings')
  @RequireLogin(...INVESTIGATORS)
  @Endpoint("Read the reporting entity, code mappings and the schema's lists", FilingSetupResponse)
  async read(@Caller() member: Member): Promise<FilingSetupResponse> {
    return { success: true, data: await this.settings.setup(member.organizationId) };
  }

  @Patch('settings')
  @RequireLogin(...LEADS)
  @Endpoint('Change the reporting entity, code mappings or deadlines', FilingSetupResponse)
  async change(
    @Caller() member: Member,
    @Body() body: FilingSettingsRequest,
  ): Promise<FilingSetupResponse> {
    await this.settings.change(member, body);
    return this.read(member);
  }

  @Post('schema')
  @RequireLogin(...LEADS)
  @TakesFile({ megabytes: 2 })
  @Endpoint("Upload your regulator's XSD, in place of any before it", FilingSetupResponse)
  async uploadSchema(
    @Caller() member: Member,
    @UploadedFile() file: FormFile | undefined,
  ): Promise<FilingSetupResponse> {
    await this.schemas.upload(member, requireFile(file));
    return this.read(member);
  }

  @Delete('schema')
  @RequireLogin(...LEADS)
  @Endpoint('Remove the XSD, leaving the built-in checks', FilingSetupResponse)
  async removeSchema(@Caller() member: Member): Promise<FilingSetupResponse> {
    await this.schemas.remove(member);
    return this.read(member);
  }
}
