import { Body, Controller, Delete, Get, Post, Query, Res } from '@nestjs/common';
import { ApiHeader } from '@nestjs/swagger';
import type { Response } from 'express';
import { Caller, type KeyHolder, RequireIdentityKey } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import {
  IDEMPOTENCY_KEY_HEADER,
  OptionalIdempotencyKey,
  REPLAYED_HEADER,
} from '../../platform/idempotency/idempotency-key.js';
import { EndpointCreation } from './endpoint-creation.js';
import { WebhookEndpointQuery, WebhookEndpointRequest } from './endpoint.requests.js';
import {
  WebhookEndpointPage,
  WebhookEndpointResponse,
  WebhookEndpointSecretResponse,
  WebhookEndpointWithSecret,
} from './endpoint.responses.js';
import { EndpointsService } from './endpoints.service.js';
import { EndpointIdParam } from './ids.js';
import { reachOf } from './reach.js';

@Controller('v1/webhooks/endpoints')
export class EndpointsController {
  constructor(
    private readonly creation: EndpointCreation,
    private readonly endpoints: EndpointsService,
  ) {}

  @Post()
  @RequireIdentityKey()
  @ApiHeader({ name: IDEMPOTENCY_KEY_HEADER, required: false })
  @Endpoint('Add a webhook endpoint', WebhookEndpointWithSecret, { status: 201 })
  async create(
    @Caller() holder: KeyHolder,
    @OptionalIdempotencyKey() key: string | undefined,
    @Body() body: WebhookEndpointRequest,
    @Res({ passthrough: true }) response: Response,
  ): Promise<WebhookEndpointWithSecret> {
    const { created, replayed } = await this.creation.create(holder, holder.environment, body, key);
    if (replayed) response.setHeader(REPLAYED_HEADER, 'true');
    return created;
  }

  @Get()
  @RequireIdentityKey()
  @Endpoint('List webhook endpoints, newest first', WebhookEndpointPage)
  list(
    @Caller() holder: KeyHolder,
    @Query() query: WebhookEndpointQuery,
  ): Promise<WebhookEndpointPage> {
    return this.endpoints.list(reachOf(holder), query);
  }

  @Get(':endpoint_id')
  @RequireIdentityKey()
  @Endpoint('Read a webhook endpoint', WebhookEndpointResponse)
  async read(
    @Caller() holder: KeyHolder,
    @EndpointIdParam() id: string,
  ): Promise<WebhookEndpointResponse> {
    return { data: await this.endpoints.get(holder, id) };
  }

  @Post(':endpoint_id/rotate-secret')
  @RequireIdentityKey()
  @Endpoint(
    'Replace the secret. The old one also signs for 24 hours',
    WebhookEndpointSecretResponse,
  )
  async rotateSecret(
    @Caller() holder: KeyHolder,
    @EndpointIdParam() id: string,
  ): Promise<WebhookEndpointSecretResponse> {
    return { data: await this.endpoints.rotateSecret(holder, id) };
  }

  @Post(':endpoint_id/activate')
  @RequireIdentityKey()
  @Endpoint('Resume an endpoint, and send the events that waited', WebhookEndpointResponse)
  async activate(
    @Caller() holder: KeyHolder,
    @EndpointIdParam() id: string,
  ): Promise<WebhookEndpointResponse> {
    return { data: await this.endpoints.setStatus(holder, id, 'active') };
  }

  @Post(':endpoint_id/deactivate')
  @RequireIdentityKey()
  @Endpoint('Pause an endpoint. Its events wait', WebhookEndpointResponse)
  async deactivate(
    @Caller() holder: KeyHolder,
    @EndpointIdParam() id: string,
  ): Promise<WebhookEndpointResponse> {
    return { data: await this.endpoints.setStatus(holder, id, 'inactive') };
  }

  @Delete(':endpoint_id')
  @RequireIdentityKey()
  @Endpoint('Delete an endpoint, and give up its waiting events', WebhookEndpointResponse)
  async remove(
    @Caller() holder: KeyHolder,
    @EndpointIdParam() id: string,
  ): Promise<WebhookEndpointResponse> {
    return { data: await this.endpoints.setStatus(holder, id, 'deleted') };
  }
}
