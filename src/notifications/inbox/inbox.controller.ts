import { Controller, Get, Patch, Post, Query, Res } from '@nestjs/common';
import { ApiOperation, ApiProduces, ApiResponse } from '@nestjs/swagger';
import type { Response } from 'express';
import { Caller, type Member, RequireLogin } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { IdParam } from '../../platform/http/input/id-param.js';
import { lastEventIdOf, LiveStreams } from '../../platform/http/live-streams.js';
import { PageQuery } from '../../platform/http/paging.js';
import { SuccessResponse } from '../../platform/http/responses.js';
import { InboxItemResponse, InboxPage } from './inbox.responses.js';
import { InboxService } from './inbox.service.js';

@Controller('api/v1/notifications')
export class InboxController {
  constructor(
    private readonly inbox: InboxService,
    private readonly streams: LiveStreams,
  ) {}

  @Get()
  @RequireLogin()
  @Endpoint('List your notifications, newest first', InboxPage)
  async list(@Caller() member: Member, @Query() query: PageQuery): Promise<InboxPage> {
    const page = await this.inbox.list(member, query);
    return { success: true, unreadCount: await this.inbox.countUnread(member), ...page };
  }

  @Get('streaming')
  @RequireLogin()
  @ApiOperation({ summary: 'Follow your inbox and the workspace, as server-sent events' })
  @ApiProduces('text/event-stream')
  @ApiResponse({
    status: 200,
    description: 'Each event has a `type`: `notification`, `inbox.changed` or `workspace.changed`.',
    type: String,
  })
  async stream(@Caller() member: Member, @Res() response: Response): Promise<void> {
    const feed = await this.inbox.feed(member, lastEventIdOf(response));
    await this.streams.serve(member, response, feed);
  }

  @Patch(':id/read')
  @RequireLogin()
  @Endpoint('Mark a notification as read', InboxItemResponse)
  async markRead(
    @Caller() member: Member,
    @IdParam('notification') id: string,
  ): Promise<InboxItemResponse> {
    return { success: true, data: await this.inbox.markRead(member, id) };
  }

  @Post('read-all')
  @RequireLogin()
  @Endpoint('Mark all your notifications as read', SuccessResponse)
  async markAllRead(@Caller() member: Member): Promise<SuccessResponse> {
    await this.inbox.markAllRead(member);
    return { success: true };
  }
}
