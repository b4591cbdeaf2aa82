import { Controller, Get, Post, Query } from '@nestjs/common';
import { Caller, LEADS, type Member, RequireLogin } from '../platform/http/access.js';
import { Endpoint } from '../platform/http/endpoint.js';
import { IdParam } from '../platform/http/input/id-param.js';
import { DeliveriesService } from './deliveries.service.js';
import { DeliveryQuery } from './delivery.requests.js';
import { DeliveryPage, DeliveryResponse, toDelivery } from './delivery.responses.js';

@Controller('api/v1/orgs/webhook')
export class DeliveriesController {
  constructor(private readonly deliveries: DeliveriesService) {}

  @Get('deliveries')
  @RequireLogin()
  @Endpoint('List callbacks and their attempts, newest first', DeliveryPage)
  async list(@Caller() member: Member, @Query() query: DeliveryQuery): Promise<DeliveryPage> {
    const page = await this.deliveries.list(member.organizationId, query);
    return { ...page, data: page.data.map(toDelivery) };
  }

  @Get('deliveries/:id')
  @RequireLogin()
  @Endpoint('Read a callback and its attempts', DeliveryResponse)
  async read(@Caller() member: Member, @IdParam('delivery') id: string): Promise<DeliveryResponse> {
    return {
      success: true,
      data: toDelivery(await this.deliveries.get(member.organizationId, id)),
    };
  }

  @Post('deliveries/:id/replay')
  @RequireLogin(...LEADS)
  @Endpoint('Send a callback again now', DeliveryResponse, { status: 202 })
  async replay(
    @Caller() member: Member,
    @IdParam('delivery') id: string,
  ): Promise<DeliveryResponse> {
    return { success: true, data: toDelivery(await this.deliveries.replay(member, id)) };
  }

  @Post('test')
  @RequireLogin(...LEADS)
  @Endpoint('Send a signed test event', DeliveryResponse, { status: 202 })
  async test(@Caller() member: Member): Promise<DeliveryResponse> {
    return { success: true, data: toDelivery(await this.deliveries.sendTest(member)) };
  }
}
