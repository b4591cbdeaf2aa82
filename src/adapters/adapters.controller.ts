import { Body, Controller, Get, Param, Post, Query, Res } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiHeader } from '@nestjs/swagger';
import type { Response } from 'express';
import { Caller, RequireIngestionKey, RequireLogin, type Tenant } from '../platform/http/access.js';
import { ApiError } from '../platform/http/api-error.js';
import { Endpoint } from '../platform/http/endpoint.js';
import {
  answerOf,
  IDEMPOTENCY_KEY_HEADER,
  OptionalIdempotencyKey,
} from '../platform/idempotency/idempotency-key.js';
import { AdapterQuery } from './adapter.requests.js';
import { AdapterDecision, AdapterList } from './adapter.responses.js';
import { AdaptersService } from './adapters.service.js';
import { readPayload } from './read-payload.js';
import { ADAPTERS, findAdapter } from './sources/registry.js';

@Controller('api/v1/transactions/adapters')
export class AdaptersController {
  constructor(private readonly adapters: AdaptersService) {}

  @Get()
  @RequireLogin()
  @Endpoint('List the payment sources that have an adapter', AdapterList)
  list(): AdapterList {
    const data = ADAPTERS.map(({ map: _map, ...description }) => description);
    return { success: true, data };
  }

  @Post(':adapterKey')
  @RequireIngestionKey()
  @ApiHeader({ name: IDEMPOTENCY_KEY_HEADER, required: false })
  @ApiConsumes('application/json', 'application/xml')
  @ApiBody({ schema: { type: 'object', additionalProperties: true } })
  @Endpoint("Decide a payment from its source's own payload", AdapterDecision)
  async decide(
    @Caller() { organizationId }: Tenant,
    @Param('adapterKey') adapterKey: string,
    @Query() query: AdapterQuery,
    @OptionalIdempotencyKey() idempotencyKey: string | undefined,
    @Body() body: unknown,
    @Res({ passthrough: true }) response: Response,
  ): Promise<AdapterDecision> {
    const adapter = findAdapter(adapterKey);
    if (!adapter) {
      const keys = ADAPTERS.map(({ key }) => key).join(', ');
      throw new ApiError(404, 'not_found', `There is no such adapter. Use one of ${keys}.`);
    }
    const message = { adapter, payload: readPayload(adapter, body), query, idempotencyKey };
    return answerOf(response, await this.adapters.decide(organizationId, message));
  }
}
