import { Body, Controller, Get, Post, Res } from '@nestjs/common';
import type { Response } from 'express';
import { toUserSummary } from '../orgs/membership.responses.js';
import { slaOf } from '../orgs/sla.js';
import { Caller, type Member, Public, RequireLogin } from '../platform/http/access.js';
import { Endpoint } from '../platform/http/endpoint.js';
import { MessageResponse } from '../platform/http/responses.js';
import { LoginRequest, RegisterRequest } from './auth.requests.js';
import { LoginResponse, MeResponse, RegisterResponse } from './auth.responses.js';
import { LoginCookie } from './login-cookie.js';
import { LoginsService } from './logins.service.js';
import { RegistrationService } from './registration.service.js';

@Controller('api/v1/auth')
export class AuthController {
  constructor(
    private readonly registration: RegistrationService,
    private readonly logins: LoginsService,
    private readonly cookie: LoginCookie,
  ) {}

  @Post('register')
  @Public()
  @Endpoint('Create an organization, its first admin and its key', RegisterResponse, {
    status: 201,
  })
  async register(@Body() body: RegisterRequest): Promise<RegisterResponse> {
    const { organization, user, apiKey } = await this.registration.signUp(body);
    return {
      success: true,
      message: 'The organization is ready. Keep the API key: it is not shown again.',
      apiKey,
      organization: { id: organization.id, name: organization.name },
      user: toUserSummary(user),
    };
  }

  @Post('login')
  @Public()
  @Endpoint('Log in', LoginResponse)
  async login(
    @Body() body: LoginRequest,
    @Res({ passthrough: true }) response: Response,
  ): Promise<LoginResponse> {
    const { token, membership } = await this.logins.logIn(body);
    const { user, organization, role } = membership;
    this.cookie.set(response, token);
    return {
      success: true,
      message: 'You are logged in.',
      requiresMfa: false,
      user: toUserSummary(user),
      organization: { id: organization.id, name: organization.name, role },
    };
  }

  @Post('logout')
  @RequireLogin()
  @Endpoint('End this login', MessageResponse)
  async logout(
    @Caller() member: Member,
    @Res({ passthrough: true }) response: Response,
  ): Promise<MessageResponse> {
    await this.logins.logOut(member);
    this.cookie.clear(response);
    return { success: true, message: 'You are logged out.' };
  }

  @Get('me')
  @RequireLogin()
  @Endpoint('Read who is logged in', MeResponse)
  async me(@Caller() member: Member): Promise<MeResponse> {
    const { user, organization, role } = await this.logins.describe(member);
    const { id, name } = organization;
    return {
      user: { ...toUserSummary(user), mfaEnabled: false },
      organization: { id, name, role, slaConfig: slaOf(organization) },
    };
  }
}
