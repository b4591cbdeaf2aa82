import { Controller, Get, Query } from '@nestjs/common';
import { Caller, type KeyHolder, RequireIdentityKey } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { EndpointsService } from './endpoints.service.js';
import { EventDeliveriesService } from './event-deliveries.service.js';
import { EndpointDeliveryQuery, EventDeliveryQuery } from './event-delivery.requests.js';
import {
  EventDeliveryPage,
  EventDeliveryResponse,
  toEventDeliveryView,
} from './event-delivery.responses.js';
import { DeliveryIdParam, EndpointIdParam } from './ids.js';
import { reachOf } from './reach.js';

@Controller('v1/webhooks')
export class EventDeliveriesController {
  constructor(
    private readonly endpoints: EndpointsService,
    private readonly deliveries: EventDeliveriesService,
  ) {}

  @Get('endpoints/:endpoint_id/deliveries')
  @RequireIdentityKey()
  @Endpoint('List the deliveries to one endpoint, newest first', EventDeliveryPage)
  async listForEndpoint(
    @Caller() holder: KeyHolder,
    @EndpointIdParam() id: string,
    @Query() query: EndpointDeliveryQuery,
  ): Promise<EventDeliveryPage> {
    const endpoint = await this.endpoints.get(holder, id);
    const page = await this.deliveries.list(reachOf(holder), query, endpoint.id);
    return { ...page, data: page.data.map(toEventDeliveryView) };
  }

  @Get('deliveries')
  @RequireIdentityKey()
  @Endpoint('List the deliveries to every endpoint, newest first', EventDeliveryPage)
  async list(
    @Caller() holder: KeyHolder,
    @Query() query: EventDeliveryQuery,
  ): Promise<EventDeliveryPage> {
    const page = await this.deliveries.list(reachOf(holder), query, query.endpoint_id);
    return { ...page, data: page.data.map(toEventDeliveryView) };
  }

  @Get('deliveries/:delivery_id')
  @RequireIdentityKey()
  @Endpoint('Read a delivery and how its last attempt ended', EventDeliveryResponse)
  async read(
    @Caller() holder: KeyHolder,
    @DeliveryIdParam() id: string,
  ): Promise<EventDeliveryResponse> {
    return { data: toEventDeliveryView(await this.deliveries.get(holder, id)) };
  }
}
