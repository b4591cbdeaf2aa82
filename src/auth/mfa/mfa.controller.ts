import { Body, Controller, Post } from '@nestjs/common';
import { ApiProperty } from '@nestjs/swagger';
import {
  Caller,
  type Member,
  RequireLogin,
  RequireLoginEvenWithoutMfa,
} from '../../platform/http/access.js';
import { Endpoint } from '../../platform/http/endpoint.js';
import { MessageResponse } from '../../platform/http/responses.js';
import { MfaCode, Password } from '../credential-fields.js';
import type { Enrolment } from './mfa-codes.js';
import { MfaService } from './mfa.service.js';

class MfaCodeRequest {
  @MfaCode() code!: string;
}

class DisableMfaRequest extends MfaCodeRequest {
  @Password() password!: string;
}

class MfaSetupResponse implements Enrolment {
  @ApiProperty() secret!: string;
  @ApiProperty() otpauthUrl!: string;
  @ApiProperty({ type: [String], description: 'Each works once.' }) backupCodes!: string[];
}

class MfaStateResponse extends MessageResponse {
  @ApiProperty() mfaEnabled!: boolean;
}

@Controller('api/v1/auth/mfa')
export class MfaController {
  constructor(private readonly mfa: MfaService) {}

  @Post('setup')
  @RequireLoginEvenWithoutMfa()
  @Endpoint('Start setting up an authenticator app', MfaSetupResponse)
  setup(@Caller() member: Member): Promise<MfaSetupResponse> {
    return this.mfa.beginSetup(member);
  }

  @Post('verify-setup')
  @RequireLoginEvenWithoutMfa()
  @Endpoint('Turn MFA on, with a first code from the app', MfaStateResponse)
  async verifySetup(
    @Caller() member: Member,
    @Body() { code }: MfaCodeRequest,
  ): Promise<MfaStateResponse> {
    await this.mfa.confirmSetup(member, code);
    return { success: true, message: 'MFA is on.', mfaEnabled: true };
  }

  @Post('disable')
  @RequireLogin()
  @Endpoint('Turn MFA off', MfaStateResponse)
  async disable(
    @Caller() member: Member,
    @Body() body: DisableMfaRequest,
  ): Promise<MfaStateResponse> {
    await this.mfa.disable(member, body.password, body.code);
    return { success: true, message: 'MFA is off.', mfaEnabled: false };
  }
}
