import { Controller, Get, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import { Caller, RequireLogin, type Tenant } from '../platform/http/access.js';
import { Endpoint } from '../platform/http/endpoint.js';
import { AlertQuery } from './alert.requests.js';
import { AlertResponse, toAlertResponse } from './alert.responses.js';
import { AlertsService } from './alerts.service.js';

@Controller('api/v1/alerts')
export class AlertsController {
  constructor(private readonly alerts: AlertsService) {}

  @Get()
  @RequireLogin()
  @Endpoint('List alerts, newest first, with the total in X-Total-Count', [AlertResponse])
  async list(
    @Caller() tenant: Tenant,
    @Query() query: AlertQuery,
    @Res({ passthrough: true }) response: Response,
  ): Promise<AlertResponse[]> {
    const { data, total } = await this.alerts.list(tenant.organizationId, query);
    response.setHeader('X-Total-Count', total);
    return data.map(toAlertResponse);
  }
}
