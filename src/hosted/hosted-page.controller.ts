import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { Controller, Get, Param, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { Response } from 'express';
import { CONSOLE_FOLDER } from '../platform/console/serve-console.js';
import { Public } from '../platform/http/access.js';
import { setPageHeaders } from './hosted-page-headers.js';
import { HostedService } from './hosted.service.js';

const PAGE = path.join(CONSOLE_FOLDER, 'hosted/index.html');

/** The page is the same for every token. Only its status, and who may frame it, differ. */
@ApiExcludeController()
@Controller('verify')
export class HostedPageController {
  constructor(private readonly hosted: HostedService) {}

  @Get('{:token}')
  @Public()
  async page(@Res() response: Response, @Param('token') token = ''): Promise<void> {
    const flow = await this.hosted.find(token);
    const page = await readFile(PAGE, 'utf8');
    setPageHeaders(response, await this.hosted.embedders(flow));
    response.status(flow ? 200 : 404);
    response.type('html').send(page);
  }
}
