import { Body, Controller, Get, Param, Post } from '@nestjs/common';
import {
  Caller,
  type Member,
  Public,
  RequireLoginEvenWithoutMfa,
} from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { From, type Origin } from '../../platform/http/origin.js';
import { MessageResponse } from '../../platform/http/responses.js';
import {
  ChangePasswordRequest,
  CompleteAccountResetRequest,
  CompleteResetRequest,
  ResetLinkRequest,
} from './password.requests.js';
import {
  AccountResetResponse,
  ResetOwnerResponse,
  ResetRequestedResponse,
} from './password.responses.js';
import { PasswordsService } from './passwords.service.js';

@Controller()
export class PasswordsController {
  constructor(private readonly passwords: PasswordsService) {}

  @Post('api/v1/auth/change-password')
  @RequireLoginEvenWithoutMfa()
  @Endpoint('Change your password, which ends your other logins', MessageResponse)
  async change(
    @Caller() member: Member,
    @Body() body: ChangePasswordRequest,
  ): Promise<MessageResponse> {
    await this.passwords.change(member, body.currentPassword, body.newPassword);
    return { success: true, message: 'Your password is changed.' };
  }

  @Post('api/v1/auth/password-reset/request')
  @Public()
  @Endpoint('Mail a link that resets a password', ResetRequestedResponse)
  async requestReset(
    @Body() { email }: ResetLinkRequest,
    @From() origin: Origin,
  ): Promise<ResetRequestedResponse> {
    await this.passwords.requestReset(email, origin);
    return { success: true, resetUrl: null };
  }

  @Get('api/v1/auth/password-reset/:token')
  @Public()
  @Endpoint('Check a reset link', ResetOwnerResponse)
  async readReset(@Param('token') token: string): Promise<ResetOwnerResponse> {
    return { email: (await this.passwords.ownerOfReset(token)).email };
  }

  @Post('api/v1/auth/password-reset/complete')
  @Public()
  @Endpoint('Set a new password, which ends every login', MessageResponse)
  async completeReset(
    @Body() body: CompleteResetRequest,
    @From() origin: Origin,
  ): Promise<MessageResponse> {
    await this.passwords.completeReset(body.token, body.password, origin);
    return { success: true, message: 'Your password is set. Log in with it.' };
  }

  @Post('v1/accounts/password-reset/complete')
  @Public()
  @Endpoint("The same, in the identity API's form", AccountResetResponse)
  async completeAccountReset(
    @Body() body: CompleteAccountResetRequest,
    @From() origin: Origin,
  ): Promise<AccountResetResponse> {
    const { id, email } = await this.passwords.completeReset(body.token, body.newPassword, origin);
    return { data: { account: { id, email, status: 'active' } } };
  }
}
