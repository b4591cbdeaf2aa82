import { Body, Controller, Post } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import { toUserSummary, UserSummary } from '../../orgs/membership.responses.js';
import {
  Caller,
  type Member,
  Public,
  RequireLoginEvenWithoutMfa,
} from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { From, type Origin } from '../../platform/http/origin.js';
import { MessageResponse } from '../../platform/http/responses.js';
import { TokenRequest } from '../credential-fields.js';
import { OrganizationSummary } from '../logins/login.responses.js';
import { EmailConfirmationService } from './email-confirmation.service.js';
import { RegisterRequest } from './registration.requests.js';
import { RegistrationService } from './registration.service.js';

class RegisterResponse extends MessageResponse {
  @ApiProperty({ description: 'The ingestion key. It is shown only here.' }) apiKey!: string;
  @ApiProperty() organization!: OrganizationSummary;
  @ApiProperty() user!: UserSummary;
}

@Controller('api/v1/auth')
export class RegistrationController {
  constructor(
    private readonly registration: RegistrationService,
    private readonly confirmation: EmailConfirmationService,
  ) {}

  @Post('register')
  @Public()
  @Endpoint('Create an organization, its first admin and its key', RegisterResponse, {
    status: 201,
  })
  async register(@Body() body: RegisterRequest, @From() origin: Origin): Promise<RegisterResponse> {
    const { organization, user, apiKey } = await this.registration.create(body, origin);
    return {
      success: true,
      message: 'The organization is ready. Keep the API key: it is not shown again.',
      apiKey,
      organization: { id: organization.id, name: organization.name },
      user: toUserSummary(user),
    };
  }

  @Post('email-confirmation/request')
  @RequireLoginEvenWithoutMfa()
  @Endpoint('Mail a link that confirms your address', MessageResponse)
  async requestConfirmation(@Caller() member: Member): Promise<MessageResponse> {
    await this.confirmation.request(member);
    return { success: true, message: 'A link is on its way. Open it while you are logged in.' };
  }

  @Post('email-confirmation/complete')
  @RequireLoginEvenWithoutMfa()
  @Endpoint('Confirm your address', MessageResponse)
  async confirm(
    @Caller() member: Member,
    @Body() { token }: TokenRequest,
  ): Promise<MessageResponse> {
    await this.confirmation.complete(member, token);
    return { success: true, message: 'Your address is confirmed.' };
  }
}
