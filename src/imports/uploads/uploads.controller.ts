import {
  Body,
  Controller,
  Get,
  Post,
  type StreamableFile,
  UploadedFile,
  UseInterceptors,
} from '@nestjs/common';
import { FileInterceptor } from '@nestjs/platform-express';
import { ApiBody, ApiConsumes } from '@nestjs/swagger';
import { Caller, INVESTIGATORS, type Member, RequireLogin } from '../../platform/http/access.js';
import { FileEndpoint } from '../../platform/http/downloads.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { IdParam } from '../../platform/http/input/id-param.js';
import { requireFile } from '../../platform/http/uploads.js';
import { PreviewResponse, ValidateResponse } from '../checking/checking.responses.js';
import { ValidationService } from '../checking/validation.service.js';
import { IMPORT_FIELDS } from '../reading/fields.js';
import { InspectionService } from './inspection.service.js';
import type { ReceivedFile } from './upload-receiver.js';
import { InspectForm, PreviewRequest, ValidateRequest } from './upload.requests.js';
import { ImportFieldList, InspectResponse } from './upload.responses.js';

@Controller('api/v1/transactions/imports')
export class UploadsController {
  constructor(
    private readonly inspection: InspectionService,
    private readonly validation: ValidationService,
  ) {}

  @Get('fields')
  @RequireLogin(...INVESTIGATORS)
  @Endpoint('List the fields that a column or a default can fill', ImportFieldList)
  fields(): ImportFieldList {
    return { success: true, data: IMPORT_FIELDS };
  }

  @Post('inspect')
  @RequireLogin(...INVESTIGATORS)
  @UseInterceptors(FileInterceptor('file'))
  @ApiConsumes('multipart/form-data')
  @ApiBody({ type: InspectForm })
  @Endpoint('Upload a CSV file, and get its layout and suggested mappings', InspectResponse)
  inspect(
    @Caller() { organizationId }: Member,
    @UploadedFile() file: ReceivedFile | undefined,
    @Body() form: unknown,
  ): Promise<InspectResponse> {
    return this.inspection.inspect(organizationId, requireFile(file), form);
  }

  @Post('preview')
  @RequireLogin(...INVESTIGATORS)
  @Endpoint("Show an upload's first rows as they would be imported", PreviewResponse)
  async preview(
    @Caller() { organizationId }: Member,
    @Body() body: PreviewRequest,
  ): Promise<PreviewResponse> {
    return { success: true, data: await this.validation.preview(organizationId, body) };
  }

  @Post('validate')
  @RequireLogin(...INVESTIGATORS)
  @Endpoint('Check every row of an upload, and import none', ValidateResponse)
  async validate(
    @Caller() { organizationId }: Member,
    @Body() body: ValidateRequest,
  ): Promise<ValidateResponse> {
    return { success: true, data: await this.validation.validate(organizationId, body) };
  }

  @Get('uploads/:id/rejected.csv')
  @RequireLogin(...INVESTIGATORS)
  @FileEndpoint('Download the rows that the last validation rejected', 'text/csv')
  rejected(@Caller() member: Member, @IdParam('upload') id: string): Promise<StreamableFile> {
    return this.validation.rejectedRows(member, id);
  }
}
