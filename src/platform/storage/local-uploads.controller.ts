import { Controller, HttpCode, Options, Put, Req, Res } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiExcludeEndpoint, ApiParam, ApiProperty } from '@nestjs/swagger';
import type { Request, Response } from 'express';
import { PublicToAnyOrigin } from '../http/access.js';
import { Endpoint } from '../http/endpoint.js';
import { LocalUploads } from './local-uploads.js';
import { readUploadBody } from './upload-body.js';

const ANY_ORIGIN = { 'Access-Control-Allow-Origin': '*' };
const PREFLIGHT = {
  ...ANY_ORIGIN,
  'Access-Control-Allow-Methods': 'PUT',
  'Access-Control-Allow-Headers': '*',
  'Access-Control-Max-Age': '600',
};

class UploadReceipt {
  @ApiProperty() sizeBytes!: number;
}

@Controller('v1/uploads')
export class LocalUploadsController {
  constructor(private readonly uploads: LocalUploads) {}

  @Put(':token')
  @PublicToAnyOrigin()
  @ApiParam({ name: 'token', type: String })
  @ApiConsumes('application/octet-stream')
  @ApiBody({ schema: { type: 'string', format: 'binary' } })
  @Endpoint('Upload a file to a signed target', UploadReceipt, {
    description: 'The body is the file, of any content type. A second upload replaces the first.',
  })
  async upload(
    @Req() request: Request<{ token: string }>,
    @Res({ passthrough: true }) response: Response,
  ): Promise<UploadReceipt> {
    // Set first, so that a page can read a refusal too.
    response.set(ANY_ORIGIN);
    const key = this.uploads.admit(request.params.token);
    const bytes = await readUploadBody(request, response);
    await this.uploads.stage(key, bytes);
    return { sizeBytes: bytes.length };
  }

  @Options(':token')
  @PublicToAnyOrigin()
  @HttpCode(204)
  @ApiExcludeEndpoint()
  preflight(@Res({ passthrough: true }) response: Response): void {
    response.set(PREFLIGHT);
  }
}
