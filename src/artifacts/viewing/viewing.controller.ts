import { Readable } from 'node:stream';
import { Controller, Get, StreamableFile } from '@nestjs/common';
import { Caller, INVESTIGATORS, type Member, RequireLogin } from '../../platform/http/access.js';
import { download, FileEndpoint } from '../../platform/http/downloads.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { PrefixedIdParam } from '../../platform/http/prefixed-id.js';
import { ACCEPTED_TYPES } from '../true-type.js';
import { EvidenceOverviewResponse } from './viewing.responses.js';
import { ViewingService } from './viewing.service.js';

@Controller('api/v1/identity')
export class ViewingController {
  constructor(private readonly viewing: ViewingService) {}

  @Get('verifications/:id/evidence')
  @RequireLogin()
  @Endpoint("A verification's files and documents, without their images", EvidenceOverviewResponse)
  async overview(
    @Caller() member: Member,
    @PrefixedIdParam('ver', 'verification', 'id') id: string,
  ): Promise<EvidenceOverviewResponse> {
    return { data: await this.viewing.overview(member, id) };
  }

  @Get('artifacts/:id/preview')
  @RequireLogin(...INVESTIGATORS)
  @FileEndpoint('A processed document or selfie, upright. This is audited', 'image/jpeg')
  async preview(
    @Caller() member: Member,
    @PrefixedIdParam('art', 'artifact', 'id') id: string,
  ): Promise<StreamableFile> {
    const { bytes, mimeType } = await this.viewing.open(member, id, 'preview');
    return new StreamableFile(bytes, { type: mimeType });
  }

  @Get('artifacts/:id/file')
  @RequireLogin(...INVESTIGATORS)
  @FileEndpoint('A clean file as it was uploaded. This is audited', ...ACCEPTED_TYPES)
  async file(
    @Caller() member: Member,
    @PrefixedIdParam('art', 'artifact', 'id') id: string,
  ): Promise<StreamableFile> {
    const { bytes, mimeType } = await this.viewing.open(member, id, 'file');
    return download(`${id}.${mimeType.split('/')[1]}`, mimeType, Readable.from([bytes]));
  }
}
