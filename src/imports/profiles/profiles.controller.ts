import { Body, Controller, Delete, Get, Patch, Post } from '@nestjs/common';
import {
  Caller,
  INVESTIGATORS,
  LEADS,
  type Member,
  RequireLogin,
} from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { IdParam } from '../../platform/http/input/id-param.js';
import { SuccessResponse } from '../../platform/http/responses.js';
import { NewProfile, ProfileChange } from './profile.requests.js';
import { OneProfileResponse, ProfileList, toProfileResponse } from './profile.responses.js';
import { ProfilesService } from './profiles.service.js';

@Controller('api/v1/transactions/imports/mapping-profiles')
export class ProfilesController {
  constructor(private readonly profiles: ProfilesService) {}

  @Get()
  @RequireLogin(...INVESTIGATORS)
  @Endpoint('List the saved mapping profiles', ProfileList)
  async list(@Caller() { organizationId }: Member): Promise<ProfileList> {
    return {
      success: true,
      data: (await this.profiles.list(organizationId)).map(toProfileResponse),
    };
  }

  @Post()
  @RequireLogin(...INVESTIGATORS)
  @Endpoint('Save a mapping profile', OneProfileResponse, { status: 201 })
  async create(@Caller() member: Member, @Body() body: NewProfile): Promise<OneProfileResponse> {
    return { success: true, data: toProfileResponse(await this.profiles.create(member, body)) };
  }

  @Patch(':id')
  @RequireLogin(...INVESTIGATORS)
  @Endpoint('Change a mapping profile', OneProfileResponse)
  async change(
    @Caller() member: Member,
    @IdParam('mapping profile') id: string,
    @Body() body: ProfileChange,
  ): Promise<OneProfileResponse> {
    return { success: true, data: toProfileResponse(await this.profiles.change(member, id, body)) };
  }

  @Delete(':id')
  @RequireLogin(...LEADS)
  @Endpoint('Delete a mapping profile', SuccessResponse)
  async remove(
    @Caller() member: Member,
    @IdParam('mapping profile') id: string,
  ): Promise<SuccessResponse> {
    await this.profiles.remove(member, id);
    return { success: true };
  }
}
