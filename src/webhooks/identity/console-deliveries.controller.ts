import { Controller, Get, Post, Query } from '@nestjs/common';
import { Caller, type Member, RequireLogin } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { EventDeliveriesService } from './event-deliveries.service.js';
import { ConsoleEventDeliveryQuery } from './event-delivery.requests.js';
import {
  ConsoleEventDeliveryPage,
  ConsoleEventDeliveryResponse,
  toConsoleEventDelivery,
} from './event-delivery.responses.js';
import { DeliveryIdParam, EndpointIdParam } from './ids.js';
import { reachOf } from './reach.js';

@Controller('api/v1/identity/webhooks')
export class ConsoleDeliveriesController {
  constructor(private readonly deliveries: EventDeliveriesService) {}

  @Get('deliveries')
  @RequireLogin()
  @Endpoint('List deliveries of identity events, newest first', ConsoleEventDeliveryPage)
  async list(
    @Caller() member: Member,
    @Query() query: ConsoleEventDeliveryQuery,
  ): Promise<ConsoleEventDeliveryPage> {
    const reach = reachOf(member, query.environment);
    const page = await this.deliveries.list(reach, query, query.endpointId);
    return { ...page, data: page.data.map(toConsoleEventDelivery) };
  }

  @Post('deliveries/:id/replay')
  @RequireLogin('ADMIN')
  @Endpoint('Send an identity event again now', ConsoleEventDeliveryResponse, { status: 202 })
  async replay(
    @Caller() member: Member,
    @DeliveryIdParam('id') id: string,
  ): Promise<ConsoleEventDeliveryResponse> {
    const delivery = await this.deliveries.replay(member, id);
    return { success: true, data: toConsoleEventDelivery(delivery) };
  }

  @Post('endpoints/:id/test')
  @RequireLogin('ADMIN')
  @Endpoint('Send a signed test event to an endpoint', ConsoleEventDeliveryResponse, {
    status: 202,
  })
  async test(
    @Caller() member: Member,
    @EndpointIdParam('id') id: string,
  ): Promise<ConsoleEventDeliveryResponse> {
    const delivery = await this.deliveries.sendTest(member, id);
    return { success: true, data: toConsoleEventDelivery(delivery) };
  }
}
