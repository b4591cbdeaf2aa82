import { Body, Controller, Delete, Get, Post, Query, type StreamableFile } from '@nestjs/common';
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
import { PageQuery } from '../../platform/http/paging.js';
import { SuccessResponse } from '../../platform/http/responses.js';
import { RunMoves } from './run-moves.service.js';
import { RunRequest } from './run.requests.js';
import { OneRunResponse, RunPage } from './run.responses.js';
import { RunsService } from './runs.service.js';

@Controller('api/v1/transactions/imports')
export class RunsController {
  constructor(
    private readonly runs: RunsService,
    private readonly moves: RunMoves,
  ) {}

  @Post('runs')
  @RequireLogin(...INVESTIGATORS)
  @Endpoint('Start to import an upload', OneRunResponse, { status: 201 })
  async start(@Caller() member: Member, @Body() body: RunRequest): Promise<OneRunResponse> {
    return { success: true, data: await this.runs.start(member, body) };
  }

  @Get()
  @RequireLogin(...INVESTIGATORS)
  @Endpoint('List import runs', RunPage)
  async list(@Caller() member: Member, @Query() query: PageQuery): Promise<RunPage> {
    return { success: true, ...(await this.runs.list(member.organizationId, query)) };
  }

  @Get(':id')
  @RequireLogin(...INVESTIGATORS)
  @Endpoint("Read an import run's progress", OneRunResponse)
  async get(@Caller() member: Member, @IdParam('import') id: string): Promise<OneRunResponse> {
    return { success: true, data: await this.runs.detail(member.organizationId, id) };
  }

  @Get(':id/rejected.csv')
  @RequireLogin(...INVESTIGATORS)
  @FileEndpoint('Download the rows that a run rejected', 'text/csv')
  rejected(@Caller() member: Member, @IdParam('import') id: string): Promise<StreamableFile> {
    return this.runs.rejectedRows(member, id);
  }

  @Post(':id/cancel')
  @RequireLogin(...LEADS)
  @Endpoint('Stop a run, keeping the rows that it has stored', OneRunResponse)
  async cancel(@Caller() member: Member, @IdParam('import') id: string): Promise<OneRunResponse> {
    await this.moves.cancel(member, id);
    return this.get(member, id);
  }

  @Post(':id/retry')
  @RequireLogin(...LEADS)
  @Endpoint('Go on with a failed or canceled run', OneRunResponse)
  async retry(@Caller() member: Member, @IdParam('import') id: string): Promise<OneRunResponse> {
    await this.moves.retry(member, id);
    return this.get(member, id);
  }

  @Post(':id/purge-payload')
  @RequireLogin(...LEADS)
  @Endpoint("Delete a run's file, keeping its counts and payments", OneRunResponse)
  async purge(@Caller() member: Member, @IdParam('import') id: string): Promise<OneRunResponse> {
    await this.moves.purge(member, id);
    return this.get(member, id);
  }

  @Delete(':id')
  @RequireLogin(...LEADS)
  @Endpoint('Delete an ended run and its file, keeping its payments', SuccessResponse)
  async remove(@Caller() member: Member, @IdParam('import') id: string): Promise<SuccessResponse> {
    await this.moves.remove(member, id);
    return { success: true };
  }
}
