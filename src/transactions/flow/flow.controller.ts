import { Controller, Get, Param } from '@nestjs/common';
import { Caller, RequireLogin, type Tenant } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { MoneyFlowResponse } from './flow.responses.js';
import { FlowService } from './flow.service.js';

@Controller('api/v1/transactions')
export class FlowController {
  constructor(private readonly flows: FlowService) {}

  @Get(':id/flow')
  @RequireLogin()
  @Endpoint("Read the accounts and payments behind a transaction's hits", MoneyFlowResponse)
  async read(@Caller() tenant: Tenant, @Param('id') id: string): Promise<MoneyFlowResponse> {
    return { success: true, data: await this.flows.read(tenant.organizationId, id) };
  }
}
