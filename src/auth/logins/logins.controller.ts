import { Body, Controller, Delete, Get, Post, Query, Res } from '@nestjs/common';
import type { Response } from 'express';
import {
  Caller,
  type Member,
  Public,
  RequireLoginEvenWithoutMfa,
} from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { IdParam } from '../../platform/http/input/id-param.js';
import { From, type Origin } from '../../platform/http/origin.js';
import { PageQuery } from '../../platform/http/paging.js';
import { MessageResponse } from '../../platform/http/responses.js';
import { LoginCookie } from './login-cookie.js';
import { LoginRequest, SwitchOrganizationRequest, VerifyLoginRequest } from './login.requests.js';
import {
  LoginPage,
  LoginResponse,
  MeResponse,
  toLoginItem,
  toMeResponse,
} from './login.responses.js';
import { LoginsService } from './logins.service.js';
import { SignInService } from './sign-in.service.js';

@Controller('api/v1/auth')
export class LoginsController {
  constructor(
    private readonly signIn: SignInService,
    private readonly logins: LoginsService,
    private readonly cookie: LoginCookie,
  ) {}

  @Post('login')
  @Public()
  @Endpoint('Log in to the organization that you used last', LoginResponse)
  async login(
    @Body() body: LoginRequest,
    @From() origin: Origin,
    @Res({ passthrough: true }) response: Response,
  ): Promise<LoginResponse> {
    return this.cookie.answer(response, await this.signIn.withPassword(body, origin));
  }

  @Post('mfa/verify-login')
  @Public()
  @Endpoint('Finish logging in, with a code', LoginResponse)
  async verifyLogin(
    @Body() body: VerifyLoginRequest,
    @From() origin: Origin,
    @Res({ passthrough: true }) response: Response,
  ): Promise<LoginResponse> {
    return this.cookie.answer(response, await this.signIn.withCode(body, origin));
  }

  @Post('switch-organization')
  @RequireLoginEvenWithoutMfa()
  @Endpoint('Move to another of your organizations, with a new cookie', LoginResponse)
  async switchOrganization(
    @Caller() member: Member,
    @Body() { organizationId }: SwitchOrganizationRequest,
    @Res({ passthrough: true }) response: Response,
  ): Promise<LoginResponse> {
    return this.cookie.answer(
      response,
      await this.signIn.switchOrganization(member, organizationId),
    );
  }

  @Post('logout')
  @RequireLoginEvenWithoutMfa()
  @Endpoint('End this login', MessageResponse)
  async logout(
    @Caller() member: Member,
    @Res({ passthrough: true }) response: Response,
  ): Promise<MessageResponse> {
    await this.logins.end(member, member.loginId);
    this.cookie.clear(response);
    return { success: true, message: 'You are logged out.' };
  }

  @Get('me')
  @RequireLoginEvenWithoutMfa()
  @Endpoint('Read who is logged in', MeResponse)
  async me(@Caller() member: Member): Promise<MeResponse> {
    return toMeResponse(member, await this.logins.membershipsOf(member.userId));
  }

  @Get('logins')
  @RequireLoginEvenWithoutMfa()
  @Endpoint('List your open logins', LoginPage)
  async list(@Caller() member: Member, @Query() query: PageQuery): Promise<LoginPage> {
    const page = await this.logins.list(member.userId, query);
    return { ...page, data: page.data.map((login) => toLoginItem(login, member)) };
  }

  @Delete('logins/:id')
  @RequireLoginEvenWithoutMfa()
  @Endpoint('End one of your logins', MessageResponse)
  async end(@Caller() member: Member, @IdParam('login') id: string): Promise<MessageResponse> {
    await this.logins.end(member, id);
    return { success: true, message: 'That login has ended.' };
  }
}
