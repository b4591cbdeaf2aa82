import { Controller, Get, Post, Query } from '@nestjs/common';
import { Caller, LEADS, type Member, RequireLogin } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { IdParam } from '../../platform/http/input/id-param.js';
import { DeliveryLogService } from './delivery-log.service.js';
import { NotificationDeliveryQuery } from './delivery.requests.js';
import {
  NotificationDeliveryPage,
  TestMessageResponse,
  toDeliveryView,
} from './delivery.responses.js';

@Controller('api/v1/notifications')
export class DeliveryLogController {
  constructor(private readonly log: DeliveryLogService) {}

  @Get('deliveries')
  @RequireLogin(...LEADS)
  @Endpoint('List what was sent, failed or skipped, newest first', NotificationDeliveryPage)
  async list(
    @Caller() member: Member,
    @Query() query: NotificationDeliveryQuery,
  ): Promise<NotificationDeliveryPage> {
    const page = await this.log.list(member.organizationId, query);
    return { success: true, ...page, data: page.data.map(toDeliveryView) };
  }

  @Post('channels/:id/test')
  @RequireLogin(...LEADS)
  @Endpoint('Send a test message, which is tried once', TestMessageResponse, { status: 202 })
  async test(
    @Caller() member: Member,
    @IdParam('channel') id: string,
  ): Promise<TestMessageResponse> {
    const deliveries = await this.log.sendTest(member.organizationId, id);
    return { success: true, data: deliveries.map(toDeliveryView) };
  }
}
