import { Readable } from 'node:stream';
import { Body, Controller, Get, Post, StreamableFile, UploadedFile } from '@nestjs/common';
import { Caller, INVESTIGATORS, type Member, RequireLogin } from '../../platform/http/access.js';
import { download, FileEndpoint } from '../../platform/http/downloads.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { IdParam } from '../../platform/http/input/id-param.js';
import { type FormFile, TakesFile } from '../../platform/http/uploads.js';
import { AttachmentRequest } from './evidence.requests.js';
import { AttachmentResponse, UploadResponse } from './evidence.responses.js';
import { type EvidenceFile, EvidenceService } from './evidence.service.js';

const INERT_TYPES = [
  'image/png',
  'image/jpeg',
  'image/gif',
  'image/webp',
  'image/heic',
  'application/pdf',
  'text/plain',
  'text/csv',
];
const OTHER_TYPE = 'application/octet-stream';

@Controller('api/v1/cases/:id')
export class EvidenceController {
  constructor(private readonly evidence: EvidenceService) {}

  @Post('files')
  @RequireLogin(...INVESTIGATORS)
  @TakesFile({ megabytes: 25 })
  @Endpoint('Upload a file of up to 25 MB, to attach by its `fileUrl`', UploadResponse, {
    status: 201,
  })
  async upload(
    @Caller() member: Member,
    @IdParam('case') id: string,
    @UploadedFile() form?: FormFile,
  ): Promise<UploadResponse> {
    const file = form && {
      fileName: form.originalname,
      contentType: form.mimetype,
      bytes: form.buffer,
    };
    return { success: true, data: await this.evidence.upload(member, id, file) };
  }

  @Get('files/:fileId')
  @RequireLogin()
  @FileEndpoint('Download an uploaded file', OTHER_TYPE, ...INERT_TYPES)
  async readFile(
    @Caller() member: Member,
    @IdParam('case') id: string,
    @IdParam('file', 'fileId') fileId: string,
  ): Promise<StreamableFile> {
    return send(await this.evidence.readFile(member, id, fileId));
  }

  @Post('attachments')
  @RequireLogin(...INVESTIGATORS)
  @Endpoint('Attach a file as evidence', AttachmentResponse, { status: 201 })
  async attach(
    @Caller() member: Member,
    @IdParam('case') id: string,
    @Body() body: AttachmentRequest,
  ): Promise<AttachmentResponse> {
    return { success: true, data: await this.evidence.attach(member, id, body) };
  }

  @Get('attachments/:attachmentId/download')
  @RequireLogin()
  @FileEndpoint('Download an attachment that was uploaded here', OTHER_TYPE, ...INERT_TYPES)
  async readAttachment(
    @Caller() member: Member,
    @IdParam('case') id: string,
    @IdParam('attachment', 'attachmentId') attachmentId: string,
  ): Promise<StreamableFile> {
    return send(await this.evidence.readAttachment(member, id, attachmentId));
  }
}

/** A script served under its own type could be loaded by a page of ours, so only inert types keep theirs. */
function send({ fileName, contentType, bytes }: EvidenceFile): StreamableFile {
  return download(
    fileName,
    INERT_TYPES.includes(contentType) ? contentType : OTHER_TYPE,
    Readable.from(bytes),
  );
}
