import { Body, Controller, Get, Put } from '@nestjs/common';
import { Caller, type Member, RequireLogin } from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { PreferencesRequest } from './preference.requests.js';
import { EmailPreferencesResponse } from './preference.responses.js';
import { PreferencesService } from './preferences.service.js';

@Controller('api/v1/notifications/preferences')
export class PreferencesController {
  constructor(private readonly preferences: PreferencesService) {}

  @Get()
  @RequireLogin()
  @Endpoint('Read what you get email about', EmailPreferencesResponse)
  async read(@Caller() member: Member): Promise<EmailPreferencesResponse> {
    return { success: true, data: await this.preferences.read(member) };
  }

  @Put()
  @RequireLogin()
  @Endpoint('Choose what you get email about', EmailPreferencesResponse)
  async change(
    @Caller() member: Member,
    @Body() body: PreferencesRequest,
  ): Promise<EmailPreferencesResponse> {
    await this.preferences.change(member, body.preferences);
    return { success: true, data: await this.preferences.read(member) };
  }
}
