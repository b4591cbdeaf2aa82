import { Controller, Get, Query, Res } from '@nestjs/common';
import { ApiOperation, ApiProduces, ApiResponse } from '@nestjs/swagger';
import type { Response } from 'express';
import { Caller, type Member, RequireLogin } from '../platform/http/access.js';
import { Endpoint } from '../platform/http/endpoint.js';
import { IdParam } from '../platform/http/input/id-param.js';
import { lastEventIdOf, LiveStreams } from '../platform/http/live-streams.js';
import { AlertQuery } from './alert.requests.js';
import { AlertResponse, SingleAlertResponse } from './alert.responses.js';
import { AlertsService } from './alerts.service.js';

/** Changes to alerts move cases and payments too, so their routes are in `cases`. */
@Controller('api/v1/alerts')
export class AlertsController {
  constructor(
    private readonly alerts: AlertsService,
    private readonly streams: LiveStreams,
  ) {}

  @Get()
  @RequireLogin()
  @Endpoint('List alerts, newest first, with the total in X-Total-Count', [AlertResponse])
  async list(
    @Caller() member: Member,
    @Query() query: AlertQuery,
    @Res({ passthrough: true }) response: Response,
  ): Promise<AlertResponse[]> {
    const { data, total } = await this.alerts.list(member.organizationId, query);
    response.setHeader('X-Total-Count', total);
    return data;
  }

  @Get('streaming')
  @RequireLogin()
  @ApiOperation({ summary: 'Follow new and changed alerts, as server-sent events' })
  @ApiProduces('text/event-stream')
  @ApiResponse({
    status: 200,
    description: 'Each event is an alert, with its `type`.',
    type: String,
  })
  async stream(@Caller() member: Member, @Res() response: Response): Promise<void> {
    const feed = await this.alerts.feed(member.organizationId, lastEventIdOf(response));
    await this.streams.serve(member, response, feed);
  }

  @Get(':id')
  @RequireLogin()
  @Endpoint('Read an alert', SingleAlertResponse)
  async read(@Caller() member: Member, @IdParam('alert') id: string): Promise<SingleAlertResponse> {
    return { success: true, data: await this.alerts.read(member.organizationId, id) };
  }
}
