import { Body, Controller, Delete, Get, Patch, Post, Put } from '@nestjs/common';
import { Caller, LEADS, type Member, RequireLogin } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { IdParam } from '../../platform/http/input/id-param.js';
import { SuccessResponse } from '../../platform/http/responses.js';
import {
  ChannelChangeRequest,
  NewChannelRequest,
  SubscriptionsRequest,
} from './channel.requests.js';
import {
  ChannelResponse,
  NotificationSettingsResponse,
  toChannelView,
  toNotificationSettings,
} from './channel.responses.js';
import { ChannelsService, type SavedChannel } from './channels.service.js';

@Controller('api/v1/notifications')
export class ChannelsController {
  constructor(private readonly channels: ChannelsService) {}

  @Get('settings')
  @RequireLogin(...LEADS)
  @Endpoint('Read the channels, their subscriptions and the routing', NotificationSettingsResponse)
  async settings(@Caller() member: Member): Promise<NotificationSettingsResponse> {
    const channels = await this.channels.list(member.organizationId);
    return { success: true, data: toNotificationSettings(channels) };
  }

  @Post('channels')
  @RequireLogin(...LEADS)
  @Endpoint('Add a channel', ChannelResponse, { status: 201 })
  async create(
    @Caller() member: Member,
    @Body() body: NewChannelRequest,
  ): Promise<ChannelResponse> {
    return respond(await this.channels.create(member, body));
  }

  @Patch('channels/:id')
  @RequireLogin(...LEADS)
  @Endpoint('Change a channel', ChannelResponse)
  async change(
    @Caller() member: Member,
    @IdParam('channel') id: string,
    @Body() body: ChannelChangeRequest,
  ): Promise<ChannelResponse> {
    return respond(await this.channels.change(member, id, body));
  }

  @Put('channels/:id/subscriptions')
  @RequireLogin(...LEADS)
  @Endpoint('Replace a channel’s subscriptions', ChannelResponse)
  async subscribe(
    @Caller() member: Member,
    @IdParam('channel') id: string,
    @Body() body: SubscriptionsRequest,
  ): Promise<ChannelResponse> {
    return respond(await this.channels.change(member, id, body));
  }

  @Post('channels/:id/rotate-secret')
  @RequireLogin(...LEADS)
  @Endpoint('Give a WEBHOOK channel a new signing secret', ChannelResponse, {
    description: 'The old one also signs for 24 hours.',
  })
  async rotateSecret(
    @Caller() member: Member,
    @IdParam('channel') id: string,
  ): Promise<ChannelResponse> {
    return respond(await this.channels.rotateSecret(member, id));
  }

  @Delete('channels/:id')
  @RequireLogin(...LEADS)
  @Endpoint('Delete a channel', SuccessResponse)
  async remove(@Caller() member: Member, @IdParam('channel') id: string): Promise<SuccessResponse> {
    await this.channels.remove(member, id);
    return { success: true };
  }
}

function respond({ channel, signingSecret }: SavedChannel): ChannelResponse {
  return { success: true, data: toChannelView(channel), signingSecret };
}
