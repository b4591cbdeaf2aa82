import { Body, Controller, Get, Param, Post, Res } from '@nestjs/common';
import type { Response } from 'express';
import { toMembershipResponse } from '../../orgs/membership.responses.js';
import { Caller, type Member, Public, RequireLogin } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { IdParam } from '../../platform/http/input/id-param.js';
import { From, type Origin } from '../../platform/http/origin.js';
import { LoginCookie } from '../logins/login-cookie.js';
import { LoginResponse } from '../logins/login.responses.js';
import { AcceptingService } from './accepting.service.js';
import { AcceptInvitationRequest, InviteRequest } from './invitation.requests.js';
import {
  InvitationResponse,
  InviteResponse,
  ResendInviteResponse,
  toInvitationResponse,
} from './invitation.responses.js';
import { InvitingService } from './inviting.service.js';

@Controller('api/v1')
export class InvitationsController {
  constructor(
    private readonly inviting: InvitingService,
    private readonly accepting: AcceptingService,
    private readonly cookie: LoginCookie,
  ) {}

  @Post('orgs/members')
  @RequireLogin('ADMIN')
  @Endpoint('Invite someone, by mail', InviteResponse)
  async invite(@Caller() member: Member, @Body() body: InviteRequest): Promise<InviteResponse> {
    const { membership, inviteUrl } = await this.inviting.invite(member, body);
    const message = membership.pending ? 'The invitation is on its way.' : 'The member is added.';
    return { success: true, message, membership: toMembershipResponse(membership), inviteUrl };
  }

  @Post('orgs/members/:membershipId/resend-invite')
  @RequireLogin('ADMIN')
  @Endpoint('Send a new invitation in place of the last', ResendInviteResponse)
  async resend(
    @Caller() member: Member,
    @IdParam('member', 'membershipId') id: string,
  ): Promise<ResendInviteResponse> {
    const { inviteUrl } = await this.inviting.resend(member, id);
    return { success: true, inviteUrl };
  }

  @Get('auth/invitations/:token')
  @Public()
  @Endpoint('Read an invitation', InvitationResponse)
  async read(@Param('token') token: string): Promise<InvitationResponse> {
    return toInvitationResponse(await this.accepting.read(token));
  }

  @Post('auth/invitations/accept')
  @Public()
  @Endpoint('Accept an invitation, and log in', LoginResponse)
  async accept(
    @Body() body: AcceptInvitationRequest,
    @From() origin: Origin,
    @Res({ passthrough: true }) response: Response,
  ): Promise<LoginResponse> {
    return this.cookie.answer(response, await this.accepting.accept(body, origin));
  }
}
